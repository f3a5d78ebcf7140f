// Draws a rule set on the plane.

import { clipTo, type Surface, stroke, write } from '../../view/canvas';
import { chart } from '../../view/chart';
import { distance, nearest, type Spot, toSpot } from '../../view/geometry';
import { drawPoints } from '../../view/markers';
import { classColour, css, palette, type Rgb, tint } from '../../view/palette';
import { classRamp, gridImage, packed } from '../../view/pixels';
import type { Frame, Patch, RulesSnapshot, Shown } from '../../wasm/glassnet';
import { classIn } from '../plot-tables';
import { nameRegions } from '../region-names';

/** More numbers than this would overprint. */
const MOST_NUMBERED = 4;

const colourOf = ({ class: index }: Patch): Rgb =>
  index === undefined ? palette().muted : classColour(index);

function pathOf(frame: Frame, patches: Patch[]): Path2D {
  const path = new Path2D();
  for (const { corners } of patches) {
    for (const [index, corner] of corners.entries()) {
      const { x, y } = toSpot(frame, ...corner);
      path[index ? 'lineTo' : 'moveTo'](x, y);
    }
    path.closePath();
  }
  return path;
}

/** Where there is no answer, the plane stays blank. */
function drawAnswers({ context }: Surface, frame: Frame, { boxes, haze, network }: Shown): void {
  if (haze) {
    const [ramps, blank] = [network.classes.map((_, index) => classRamp(index)), packed(palette().surface)];
    const shade = (cell: number): number => ramps[haze.classes[cell] ?? 0]?.[haze.leads[cell] ?? 0] ?? blank;
    context.drawImage(
      gridImage('haze', haze.side, haze.side, shade),
      frame.left,
      frame.top,
      frame.width,
      frame.height,
    );
    return;
  }
  // One path a class, so that no seam shows between its tiles.
  for (const index of network.classes.keys()) {
    context.fillStyle = css(tint(classColour(index), 0.2));
    context.fill(
      pathOf(
        frame,
        (boxes.tiles ?? []).filter((tile) => tile.class === index),
      ),
    );
  }
}

/** Each in the corner nearest to the top left that is still free. */
function numberBoxes({ context }: Surface, frame: Frame, outlines: (Patch | undefined)[]): void {
  const taken: Spot[] = [];
  for (const [index, box] of outlines.entries()) {
    const corners = box?.corners.map((corner) => toSpot(frame, ...corner)) ?? [];
    const inwards = (corner: Spot, axis: 'x' | 'y'): number =>
      corner[axis] + 11 * Math.sign(corners.reduce((pull, other) => pull + other[axis] - corner[axis], 0));
    const spots = corners.map((corner) => ({ x: inwards(corner, 'x'), y: inwards(corner, 'y') }));
    const isFree = (spot: Spot): boolean => taken.every((other) => distance(spot, other) > 14);
    const spot = nearest(spots.filter(isFree), ({ x, y }) => x + y, Infinity);
    if (spot) write(context, String(index + 1), spot, { colour: palette().ink, bold: true, size: 12 });
    taken.push(...(spot ? [spot] : []));
  }
}

function drawCase({ context }: Surface, frame: Frame, place: [number, number]): void {
  const { x, y } = toSpot(frame, ...place);
  context.save();
  clipTo(context, frame);
  context.beginPath();
  context.arc(x, y, 9, 0, 2 * Math.PI);
  stroke(context, css(palette().ink), 2);
  context.restore();
}

/** Whether a convex patch holds a place: it then lies on one side of every edge. */
function holds({ corners }: Patch, x: number, y: number): boolean {
  const sides = corners.map(([x0, y0], at) => {
    const [x1, y1] = corners[(at + 1) % corners.length] ?? [x0, y0];
    return (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0);
  });
  return sides.some(Boolean) && (sides.every((side) => side >= 0) || sides.every((side) => side <= 0));
}

/** The class that is painted at shares of the plane. */
export function classShown({ plane, shown }: RulesSnapshot, shares: Spot): number | undefined {
  const [[left, right], [bottom, top]] = [plane.x.range ?? [0, 1], plane.y.range ?? [0, 1]];
  const [x, y] = [left + shares.x * (right - left), top + shares.y * (bottom - top)];
  const index = shown?.haze
    ? classIn(shown.haze, shares)
    : shown?.boxes.tiles?.find((tile) => holds(tile, x, y))?.class;
  return index !== undefined && index < (shown?.network.classes.length ?? 0) ? index : undefined;
}

export function drawBoxes(surface: Surface, rules: RulesSnapshot, selected: number | undefined): Frame {
  const { plane, scatter, shown } = rules;
  const { context } = surface;
  const frame = chart(surface, { x: plane.x, y: plane.y });
  if (shown) drawAnswers(surface, frame, shown);
  const outlines = shown?.boxes.outlines ?? [];
  for (const [index, box] of [...outlines.entries()].reverse()) {
    if (box) stroke(context, css(colourOf(box)), index === selected ? 4 : 1.5, pathOf(frame, [box]));
  }
  nameRegions(surface, frame, scatter, (shares) => classShown(rules, shares));
  const isLit = (row: number): boolean =>
    !shown || selected === undefined || shown.deciders[row] === selected;
  context.globalAlpha = 0.2;
  drawPoints(surface, frame, scatter, (row) => !isLit(row));
  context.globalAlpha = 1;
  drawPoints(surface, frame, scatter, isLit);
  if (outlines.length <= MOST_NUMBERED) numberBoxes(surface, frame, outlines);
  if (shown?.case) drawCase(surface, frame, shown.case.place);
  return frame;
}
