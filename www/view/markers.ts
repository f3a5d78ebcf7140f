// Each class has a shape as well as a colour.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Frame, Scatter } from '../wasm/glassnet';
import { type Surface, stroke } from './canvas';
import { distance, nearest, type Spot, toSpot } from './geometry';
import { classColour, css, palette, type Rgb } from './palette';

/** Five shapes beside six colours, so thirty classes differ. */
const SHAPES = [
  'M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0z',
  'M-.9-.9h1.8v1.8h-1.8z',
  'M0-1.3 1.25.9h-2.5z',
  'M0-1.3 1.3 0 0 1.3-1.3 0z',
  'M0 1.3 1.25-.9h-2.5z',
];
const PATHS = SHAPES.map((shape) => new Path2D(shape));

const RING = 'M-1.2 0a1.2 1.2 0 1 0 2.4 0a1.2 1.2 0 1 0-2.4 0zm.35 0a.85.85 0 1 1 1.7 0a.85.85 0 1 1-1.7 0z';

/** A sample of a mark, for a legend. `shape` is a path to fill, about 1 in radius. */
export function markKey(shape: string | undefined, colour: Rgb): TemplateResult {
  return html`<svg class="marker" viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true">
    <path d=${shape} fill=${css(colour)}></path>
  </svg>`;
}

export function marker(index: number): TemplateResult {
  return markKey(SHAPES[index % SHAPES.length], classColour(index));
}

/** Says what the hollow points are, if there are any. */
export function hollowLegend({ roles }: Scatter, meaning = 'held out'): unknown {
  return roles.some(Boolean)
    ? html`<ul class="legend"><li>${markKey(RING, palette().muted)}${meaning}</li></ul>`
    : nothing;
}

export function spotOfRow(frame: Frame, { points }: Scatter, row: number): Spot {
  return toSpot(frame, points[2 * row] ?? 0, points[2 * row + 1] ?? 0);
}

/** Training rows are filled, and held-out rows hollow. */
export function drawPoints(
  { context }: Surface,
  frame: Frame,
  scatter: Scatter,
  isShown = (_row: number): boolean => true,
): void {
  const { classes, roles, points, drawn } = scatter;
  const room = Math.sqrt((frame.width * frame.height) / drawn);
  const radius = Math.min(Math.max(room / 7, 2), drawn <= 16 ? 7 : scatter.legend.length ? 4.5 : 3);
  const groups = new Map<number, Path2D>();
  classes.forEach((index, row) => {
    if (Number.isNaN(points[2 * row]) || !isShown(row)) return;
    const group = 2 * index + Math.min(roles[row] ?? 0, 1);
    const path = groups.get(group) ?? new Path2D();
    const { x, y } = spotOfRow(frame, scatter, row);
    path.addPath(PATHS[index % PATHS.length] as Path2D, { a: radius, d: radius, e: x, f: y });
    groups.set(group, path);
  });
  for (const [group, path] of groups) {
    const [own, background] = [css(classColour(group >> 1)), css(palette().surface)];
    const heldOut = group % 2 === 1;
    if (!heldOut) stroke(context, background, 1.5, path);
    context.fillStyle = heldOut ? background : own;
    context.fill(path);
    if (heldOut) stroke(context, own, 1.2, path);
  }
}

const layers = new WeakMap<object, { key: string; scatter: Scatter; image: OffscreenCanvas }>();

function areSame(some: ArrayLike<number>, others: ArrayLike<number>): boolean {
  let place = 0;
  while (place < some.length && Object.is(some[place], others[place])) place++;
  return place === some.length && place === others.length;
}

/** For points that stand still while the picture behind them moves. Drawing them takes a quarter of a frame. */
export function drawLastingPoints(surface: Surface, frame: Frame, scatter: Scatter): void {
  const { context, scale } = surface;
  const key = JSON.stringify([scatter.legend.length, frame, scale, palette()]);
  let layer = layers.get(context);
  const isKept = (part: 'points' | 'classes' | 'roles'): boolean =>
    areSame(scatter[part], layer?.scatter[part] ?? []);
  if (layer?.key !== key || !(['points', 'classes', 'roles'] as const).every(isKept)) {
    layer = { key, scatter, image: new OffscreenCanvas(context.canvas.width, context.canvas.height) };
    layers.set(context, layer);
    // It has every call that drawing points makes.
    const own = layer.image.getContext('2d') as unknown as CanvasRenderingContext2D;
    own.scale(scale, scale);
    own.lineJoin = context.lineJoin;
    drawPoints({ ...surface, context: own }, frame, scatter);
  }
  context.drawImage(layer.image, 0, 0, layer.image.width / scale, layer.image.height / scale);
}

export function classLegend(classes: string[] = []): TemplateResult {
  // A long one scrolls.
  return html`<ul class="legend" tabindex=${classes.length > 4 ? 0 : nothing}>${classes.map((name, index) => html`<li>${marker(index)}<span>${name}</span></li>`)}</ul>`;
}

export function rowAt(frame: Frame, scatter: Scatter, spot: Spot, reach: number): number | undefined {
  return nearest(scatter.classes.keys(), (row) => distance(spot, spotOfRow(frame, scatter, row)), reach);
}
