// Draws points with a network's answers behind them.

import { state } from '../state/store';
import { type Surface, stroke } from '../view/canvas';
import { chart } from '../view/chart';
import { drawLastingPoints } from '../view/markers';
import { css, palette } from '../view/palette';
import { classRamp, gridImage } from '../view/pixels';
import type { Frame, Plot, Regions } from '../wasm/glassnet';
import { classIn } from './plot-tables';
import { nameRegions } from './region-names';

/** Makes a path of the line segments x₁, y₁, x₂, y₂ that are given in shares of the frame, from its top left. */
export function traceSegments(context: CanvasRenderingContext2D, frame: Frame, segments: Float32Array): void {
  const { left, top, width, height } = frame;
  context.beginPath();
  for (let at = 0; at < segments.length; at += 2) {
    context[at % 4 ? 'lineTo' : 'moveTo'](
      left + width * (segments[at] ?? 0),
      top + height * (segments[at + 1] ?? 0),
    );
  }
  context.lineCap = 'round';
}

function drawRegions({ context }: Surface, frame: Frame, regions: Regions, classCount: number): void {
  const { side, classes, leads, border } = regions;
  const ramps = Array.from({ length: classCount }, (_, index) => classRamp(index));
  const image = gridImage(
    'regions',
    side,
    side,
    (cell) => ramps[classes[cell] ?? 0]?.[leads[cell] ?? 0] ?? 0,
  );
  context.drawImage(image, frame.left, frame.top, frame.width, frame.height);
  traceSegments(context, frame, border);
  stroke(context, css(palette().muted), 1.25);
}

export function drawPlot(surface: Surface, { plane, regions, fit, scatter }: Plot, classAt = classIn): Frame {
  const series = fit ? [{ points: fit, colour: palette().positive, width: 2.5 }] : [];
  const frame = chart(surface, { x: plane.x, y: plane.y, series });
  if (regions) drawRegions(surface, frame, regions, scatter.legend.length);
  // They would jump about while it trains.
  if (regions && !state.running) nameRegions(surface, frame, scatter, (shares) => classAt(regions, shares));
  drawLastingPoints(surface, frame, scatter);
  return frame;
}
