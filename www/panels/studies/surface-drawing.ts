// Draws an error surface with its descents: from above with contours, and in relief.

import { clipTo, type Surface, stroke, write } from '../../view/canvas';
import { chart } from '../../view/chart';
import { brief } from '../../view/format';
import { cellAt, clamp, type Spot, toSpot } from '../../view/geometry';
import { classColour, css, palette, type Rgb, tint } from '../../view/palette';
import { gridImage, ramp } from '../../view/pixels';
import type { Axis, Frame, Landscape, Trail } from '../../wasm/glassnet';
import { traceSegments } from '../plot';

export interface Scenery {
  landscape: Landscape;
  paths: Trail[];
  /** How many steps of each path to show. */
  steps: number;
  /** The network's own two weights. */
  position: [number, number];
  names: [string, string];
}

export const pathColour = (index: number): Rgb => (index ? palette().ink : classColour(0));

/** Low ground is deep blue. */
const groundColour = (share: number): Rgb => tint(palette().positive, 0.62 - 0.6 * Math.sqrt(share));

function drawPaths(
  context: CanvasRenderingContext2D,
  { paths, steps }: Scenery,
  place: (a: number, b: number, error: number) => Spot,
): void {
  for (const [index, { points }] of [...paths.entries()].reverse()) {
    const spots = Array.from({ length: Math.min(points.length / 3, steps + 1) }, (_, step) =>
      place(points[3 * step] ?? 0, points[3 * step + 1] ?? 0, points[3 * step + 2] ?? 0),
    );
    context.beginPath();
    for (const { x, y } of spots) context.lineTo(x, y);
    context.setLineDash(index ? [4, 3] : []);
    stroke(context, css(pathColour(index)), 1.6);
    context.setLineDash([]);
    context.beginPath();
    for (const [step, { x, y }] of spots.entries()) {
      context.moveTo(x, y);
      context.arc(x, y, step === spots.length - 1 ? 4.5 : 1.7, 0, 2 * Math.PI);
    }
    context.fillStyle = css(pathColour(index));
    context.fill();
  }
}

function drawPosition(context: CanvasRenderingContext2D, { x, y }: Spot): void {
  stroke(context, css(palette().ink), 1.5, new Path2D(`M${x - 6} ${y}h12m-6-6v12`));
}

export function planeOf({ names, landscape: { reach } }: Scenery): { x: Axis; y: Axis } {
  return { x: { title: names[0], range: [-reach, reach] }, y: { title: names[1], range: [-reach, reach] } };
}

export function drawContours(surface: Surface, scenery: Scenery): Frame {
  const { context } = surface;
  const { side, heights, contours } = scenery.landscape;
  const frame = chart(surface, planeOf(scenery));
  const colours = ramp('ground', groundColour);
  const image = gridImage(
    'ground',
    side,
    side,
    (cell) => colours[Math.round(255 * (heights[cell] ?? 0))] ?? 0,
  );
  context.drawImage(image, frame.left, frame.top, frame.width, frame.height);
  clipTo(context, frame);
  traceSegments(context, frame, contours);
  stroke(context, css(palette().ink, 0.25), 0.8);

  drawPosition(context, toSpot(frame, ...scenery.position));
  drawPaths(context, scenery, (a, b) => toSpot(frame, a, b));
  return frame;
}

/** `turn` is the angle of view around the upright axis. */
export function drawRelief({ context, width, height }: Surface, scenery: Scenery, turn: number): void {
  const { side, reach, heights, lowest, highest } = scenery.landscape;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const radius = Math.min(width / 2.95, height / 1.9);
  /** From two weights in −1..1 and a height in 0..1. */
  const project = (a: number, b: number, level: number): Spot & { depth: number } => {
    const depth = a * sin + b * cos;
    return {
      x: width / 2 + radius * (a * cos - b * sin),
      y: height * (0.68 - 0.19 * depth - 0.39 * level),
      depth,
    };
  };
  const centre = (step: number): number => (2 * step + 1) / side - 1;
  const corner = (cell: number): ReturnType<typeof project> =>
    project(centre(cell % side), -centre(Math.floor(cell / side)), heights[cell] ?? 0);

  const floor = [project(-1, -1, 0), project(1, -1, 0), project(1, 1, 0), project(-1, 1, 0)];
  stroke(context, css(palette().line), 1, new Path2D(`M${floor.map(({ x, y }) => `${x} ${y}`).join('L')}z`));

  // Every second line of the grid is mesh enough, and a quarter of the work.
  const STRIDE = 2;
  const cells = [...heights.keys()].filter((cell) =>
    [cell % side, Math.floor(cell / side)].every((at) => at % STRIDE === 0 && at + STRIDE < side),
  );
  const depths = new Map(cells.map((cell) => [cell, corner(cell).depth]));
  for (const cell of cells.sort((a, b) => (depths.get(b) ?? 0) - (depths.get(a) ?? 0))) {
    context.beginPath();
    for (const { x, y } of [0, 1, side + 1, side].map((step) => corner(cell + STRIDE * step)))
      context.lineTo(x, y);
    context.closePath();
    context.fillStyle = css(groundColour(heights[cell + side + 1] ?? 0));
    context.fill();
    stroke(context, css(palette().muted, 0.5), 0.5);
  }

  const [a, b] = [scenery.position[0] / reach, scenery.position[1] / reach];
  if (Math.abs(a) <= 1 && Math.abs(b) <= 1)
    drawPosition(context, project(a, b, heights[cellAt(side, { x: (1 + a) / 2, y: (1 - b) / 2 })] ?? 0));

  const level = (error: number): number => clamp((error - lowest) / (highest - lowest || 1), 0, 1);
  drawPaths(context, scenery, (a, b, error) =>
    project(clamp(a / reach, -1, 1), clamp(b / reach, -1, 1), level(error)),
  );
  write(
    context,
    `Height: error, from ${brief(lowest)} to ${brief(highest)}`,
    { x: width / 2, y: height - 7 },
    { maxWidth: width },
  );
}
