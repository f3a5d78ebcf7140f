// Writes each region's class in it, so that the class does not rest on colour.

import { type Surface, write } from '../view/canvas';
import { className } from '../view/format';
import { cellAt, distance, nearest, type Spot, sharesAt, spotAt } from '../view/geometry';
import { spotOfRow } from '../view/markers';
import { palette, tint } from '../view/palette';
import type { Frame, Scatter } from '../wasm/glassnet';

/** Names are placed on a grid of this side. */
const SIDE = 12;
const LEAST_CELLS = 4;
/** More than these would bury the picture. */
const MOST_NAMES = 8;

const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);
const middleOf = (cell: number): Spot => ({
  x: ((cell % SIDE) + 0.5) / SIDE,
  y: (Math.floor(cell / SIDE) + 0.5) / SIDE,
});

/** The patches of neighbouring cells with one class, largest first. */
function patchesOf(classes: (number | undefined)[]): number[][] {
  const left = new Set(CELLS.filter((cell) => classes[cell] !== undefined));
  const patches: number[][] = [];
  for (const first of left) {
    const patch = [first];
    left.delete(first);
    for (const cell of patch) {
      const beside = [
        cell - SIDE,
        cell + SIDE,
        cell % SIDE ? cell - 1 : -1,
        (cell + 1) % SIDE ? cell + 1 : -1,
      ];
      patch.push(...beside.filter((other) => classes[other] === classes[first] && left.delete(other)));
    }
    patches.push(patch);
  }
  return patches.filter(({ length }) => length >= LEAST_CELLS).sort((a, b) => b.length - a.length);
}

/** `classAt` is given shares of the frame. Each name goes where its region has most room. */
export function nameRegions(
  { context }: Surface,
  frame: Frame,
  scatter: Scatter,
  classAt: (shares: Spot) => number | undefined,
): void {
  const classes = CELLS.map((cell) => classAt(middleOf(cell)));
  const spots = CELLS.map((cell) => spotAt(frame, middleOf(cell)));
  const hasPoint = new Set<number>();
  for (const row of scatter.classes.keys())
    hasPoint.add(cellAt(SIDE, sharesAt(frame, spotOfRow(frame, scatter, row))));
  const named = new Set<number>();
  for (const patch of patchesOf(classes).slice(0, MOST_NAMES)) {
    const index = classes[patch[0] ?? 0] ?? 0;
    const obstacles = spots.filter((_, cell) => classes[cell] !== index || hasPoint.has(cell));
    const room = (spot: Spot): number => {
      const { x, y } = sharesAt(frame, spot);
      const margin = 2 * Math.min(frame.width * Math.min(x, 1 - x), frame.height * Math.min(y, 1 - y));
      return Math.min(margin, ...obstacles.map((other) => distance(spot, other)));
    };
    const spot = nearest(
      patch.flatMap((cell) => spots[cell] ?? []),
      (spot) => -room(spot),
      0,
    );
    // A cramped name is worth its place only if it is the class's first.
    if (!spot || (named.has(index) && room(spot) < (1.4 * frame.width) / SIDE)) continue;
    named.add(index);
    const maxWidth = 2 * Math.min(spot.x - frame.left, frame.left + frame.width - spot.x) - 2;
    const name = className(scatter.legend[index] ?? '');
    if (6 * name.length < maxWidth)
      write(context, name, spot, { maxWidth, colour: tint(palette().ink, 0.8) });
  }
}
