// Charts with axes, which the core draws.
import { type Chart, drawChart, type Frame, type Look, type Series } from '../wasm/glassnet';
import { type Surface, shortened } from './canvas';
import { palette } from './palette';

const charts = new WeakMap<HTMLCanvasElement, Chart>();

/** The chart of lines that a canvas shows, if it is one. */
export function chartOn(canvas: HTMLCanvasElement): Chart | undefined {
  return charts.get(canvas);
}

/** Plotters works in whole pixels, so it is given finer ones than the canvas has. */
const FINENESS = 4;

export function lookAt(scale: number): Look {
  const { font, muted, line } = palette();
  return { scale, font, ink: muted, grid: line };
}

/** Draws a chart with plotters, and tells where its axes are. */
export function chart({ context, width, height }: Surface, description: Chart): Frame {
  // A chart without a grid is only the frame of a picture that is painted over it.
  if (description.grid) charts.set(context.canvas, description);
  const { x, y } = description;
  const fitted = {
    ...description,
    x: { ...x, title: shortened(context, x.title, width - 70) },
    y: { ...y, title: shortened(context, y.title, Math.max(height - 24, 90)) },
  };
  context.save();
  context.scale(1 / FINENESS, 1 / FINENESS);
  const frame = drawChart(context.canvas, width * FINENESS, height * FINENESS, fitted, lookAt(FINENESS));
  context.restore();
  return frame;
}

/** A line with dots along it, which tell it from others without the help of colour. */
export function beaded(line: Series): Series[] {
  const { points } = line;
  // A power of two, so that the dots keep their places as the line grows.
  const gap = 2 ** Math.ceil(Math.log2((points.at(-2) || 1) / 16));
  const beads: number[] = [];
  for (let at = 0, next = gap; at < points.length; at += 2) {
    const [x = 0, y = 0] = [points[at], points[at + 1]];
    if (x < next) continue;
    beads.push(x, y);
    next = (Math.floor(x / gap) + 1) * gap;
  }
  return [line, { ...line, points: Float64Array.from(beads), width: 0, dot: 2.75 }];
}
