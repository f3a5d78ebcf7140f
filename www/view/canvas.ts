// Canvases that stay sharp at any size and pixel density.
import { html, noChange, type TemplateResult } from 'lit-html';
import { AsyncDirective, directive, type ElementPart } from 'lit-html/async-directive.js';
import { magnification } from '../state/display';
import { type Chart, drawChart, type Frame, type Look } from '../wasm/glassnet';
import { css, palette, type Rgb } from './palette';

/** Something to draw on, in the page's pixels. */
export interface Surface {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** Canvas pixels in one of the page's. */
  scale: number;
}

export interface Spot {
  x: number;
  y: number;
}

type Size = Pick<Surface, 'width' | 'height'>;
type Painter = (surface: Surface) => void;

const density = (): number => devicePixelRatio * (magnification() ?? 1);

const painters = new WeakMap<HTMLCanvasElement, Painter>();
const charts = new WeakMap<HTMLCanvasElement, Chart>();

function paintOn(canvas: HTMLCanvasElement, { width, height }: Size, scale: number, painter?: Painter): void {
  const context = canvas.getContext('2d');
  if (!context || width < 2 || height < 2) return;
  const [columns, rows] = [Math.round(width * scale), Math.round(height * scale)];
  if (canvas.width !== columns || canvas.height !== rows)
    Object.assign(canvas, { width: columns, height: rows });
  context.reset();
  context.scale(scale, scale);
  context.lineJoin = 'round';
  painter?.({ context, width, height, scale });
}

/** A copy of a canvas with finer pixels. */
export function repaint(canvas: HTMLCanvasElement, scale: number): HTMLCanvasElement {
  const copy = document.createElement('canvas');
  paintOn(copy, canvas.getBoundingClientRect(), scale, painters.get(canvas));
  return copy;
}

/** The chart of lines that a canvas shows, if it is one. */
export function chartOn(canvas: HTMLCanvasElement): Chart | undefined {
  return charts.get(canvas);
}

class Paint extends AsyncDirective {
  #canvas: HTMLCanvasElement | undefined;

  #inputs: unknown[] = [];
  #size = { width: 0, height: 0 };
  readonly #observer = new ResizeObserver(([entry]) => {
    if (entry) this.#size = entry.contentRect;
    this.#draw();
  });

  render(_painter: Painter, _inputs: unknown[]): symbol {
    return noChange;
  }

  override update(part: ElementPart, [painter, given]: [Painter, unknown[]]): symbol {
    if (!this.#canvas) {
      this.#canvas = part.element as HTMLCanvasElement;
      this.reconnected();
    }
    const inputs = [...given, palette(), density()];
    const changed = inputs.some((input, index) => input !== this.#inputs[index]);
    this.#inputs = inputs;
    painters.set(this.#canvas, painter);
    if (changed) this.#draw();
    return noChange;
  }

  override disconnected(): void {
    this.#observer.disconnect();
  }

  override reconnected(): void {
    if (this.#canvas) this.#observer.observe(this.#canvas);
  }

  #draw(): void {
    if (this.#canvas) paintOn(this.#canvas, this.#size, density(), painters.get(this.#canvas));
  }
}

/** Paints a canvas when it is resized, and when any of `inputs` is no longer the same. */
export const paint = directive(Paint);

/** A canvas that only shows something, and is painted again when that changes. */
export function picture<T>(
  label: string,
  subject: T | undefined,
  draw: (surface: Surface, subject: T) => void,
): TemplateResult {
  return html`<div class="stage"><canvas role="img" aria-label=${label}
    ${paint((surface) => subject !== undefined && draw(surface, subject), [subject])}></canvas></div>`;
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
  context.save();
  context.scale(1 / FINENESS, 1 / FINENESS);
  const frame = drawChart(context.canvas, width * FINENESS, height * FINENESS, description, lookAt(FINENESS));
  context.restore();
  return frame;
}

export function toSpot(
  { left, top, width, height, x: [x0, x1], y: [y0, y1] }: Frame,
  x: number,
  y: number,
): Spot {
  return { x: left + (width * (x - x0)) / (x1 - x0), y: top + (height * (y1 - y)) / (y1 - y0) };
}

/** The values at a spot on linear axes; none outside them. */
export function toValues(frame: Frame, spot: Spot): Spot | undefined {
  const [across, down] = [(spot.x - frame.left) / frame.width, (spot.y - frame.top) / frame.height];
  if (Math.min(across, down) < 0 || Math.max(across, down) > 1) return undefined;
  return {
    x: frame.x[0] + across * (frame.x[1] - frame.x[0]),
    y: frame.y[1] - down * (frame.y[1] - frame.y[0]),
  };
}

export function spotOf(event: MouseEvent): Spot {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  const factor = magnification() ?? 1;
  return { x: (event.clientX - left) / factor, y: (event.clientY - top) / factor };
}

export function distance(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The item with the least `measure`, if that is under `reach`. */
export function nearest<T>(items: Iterable<T>, measure: (item: T) => number, reach: number): T | undefined {
  let [best, least]: [T | undefined, number] = [undefined, reach];
  for (const item of items) {
    const size = measure(item);
    if (size < least) [best, least] = [item, size];
  }
  return best;
}

export function clipTo(context: CanvasRenderingContext2D, { left, top, width, height }: Frame): void {
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();
}

export function stroke(
  context: CanvasRenderingContext2D,
  colour: string,
  width: number,
  path?: Path2D,
): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  if (path) context.stroke(path);
  else context.stroke();
}

interface TextStyle {
  colour?: Rgb;
  size?: number;
  align?: CanvasTextAlign;
  bold?: boolean;
  /** Clears the background behind centred text. */
  halo?: boolean;
  maxWidth?: number;
}

export function write(
  context: CanvasRenderingContext2D,
  text: string,
  { x, y }: Spot,
  style: TextStyle = {},
): void {
  context.font = `${style.bold ? 600 : 400} ${style.size ?? 11}px ${palette().font}`;
  context.textAlign = style.align ?? 'center';
  context.textBaseline = 'middle';
  if (style.halo) {
    const [width, height] = [Math.min(context.measureText(text).width, style.maxWidth ?? Infinity) + 6, 14];
    context.fillStyle = css(palette().surface);
    context.fillRect(x - width / 2, y - height / 2, width, height);
  }
  context.fillStyle = css(style.colour ?? palette().muted);
  context.fillText(text, x, y, style.maxWidth);
}
