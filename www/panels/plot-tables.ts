// What a plot of the plane shows, in words and numbers.

import { brief, whole } from '../view/format';
import { cellAt, clamp, type Spot } from '../view/geometry';
import { linesTable, type Table, tableOf } from '../view/tables';
import type { Axis, Plane, Plot, Regions, Scatter } from '../wasm/glassnet';

const SETS = ['training', 'validation', 'test'];
const GRID = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5].map((step) => step / 7);
const DAY_MS = 86_400_000;

/** As the axis would label it. */
function onAxis({ names, dates }: Axis, value: number): string {
  if (names?.length) return names[clamp(Math.round(value), 0, names.length - 1)] ?? '';
  return dates ? (new Date(value * DAY_MS).toJSON()?.slice(0, 10) ?? '') : brief(value);
}

function atShare(axis: Axis, share: number): string {
  const [low, high] = axis.range ?? [0, 1];
  // To a hundredth of the axis or finer.
  const decimals = clamp(2 - Math.floor(Math.log10(high - low)), 0, 20);
  return onAxis(axis, Number((low + share * (high - low)).toFixed(decimals)));
}

export function placeOn({ x, y }: Pick<Plane, 'x' | 'y'>, shares: Spot): string {
  return `${x.title} ${atShare(x, shares.x)}, ${y.title} ${atShare(y, 1 - shares.y)}`;
}

/** A coarse grid over the plane, laid out as the picture is. */
export function gridTable(
  caption: string,
  { x, y }: Pick<Plane, 'x' | 'y'>,
  valueAt: (shares: Spot) => string,
): Table {
  const head = [`${y.title} ↓ ${x.title} →`, ...GRID.map((across) => atShare(x, across))];
  return tableOf(caption, head, GRID, (down) => [
    atShare(y, 1 - down),
    ...GRID.map((across) => valueAt({ x: across, y: down })),
  ]);
}

export function pointsTable(
  { x, y }: Pick<Plane, 'x' | 'y'>,
  { points, classes, roles, legend }: Scatter,
): Table {
  const rows = [...classes.keys()].filter((row) => !Number.isNaN(points[2 * row]));
  return tableOf(
    'Points',
    ['row', x.title, y.title, ...(legend.length ? ['class'] : []), 'set'],
    rows,
    (row) => [
      whole(row + 1),
      onAxis(x, points[2 * row] ?? 0),
      onAxis(y, points[2 * row + 1] ?? 0),
      ...(legend.length ? [legend[classes[row] ?? 0] ?? ''] : []),
      SETS[roles[row] ?? 0] ?? '',
    ],
  );
}

export function classIn({ side, classes }: Regions, shares: Spot): number | undefined {
  return classes[cellAt(side, shares)];
}

export function plotTables({ plane, regions, fit, scatter }: Plot, classAt = classIn): Table[] {
  const answers =
    regions &&
    gridTable('Answers', plane, (shares) => scatter.legend[classAt(regions, shares) ?? -1] ?? 'none');
  const curve = fit && linesTable('The fit', plane.x.title, [[plane.y.title, fit]]);
  return [answers ?? curve ?? [], pointsTable(plane, scatter)].flat();
}
