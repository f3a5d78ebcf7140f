// Places on a canvas, and the values that they stand for.
import { magnification } from '../state/page/display';
import type { Frame } from '../wasm/glassnet';

export interface Spot {
  x: number;
  y: number;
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
  const { x: across, y: down } = sharesAt(frame, spot);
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

/** The place at shares of a frame's width and height, from its top left. */
export function spotAt({ left, top, width, height }: Frame, { x, y }: Spot): Spot {
  return { x: left + x * width, y: top + y * height };
}

export function sharesAt({ left, top, width, height }: Frame, { x, y }: Spot): Spot {
  return { x: (x - left) / width, y: (y - top) / height };
}

/** The cell at shares of a square grid whose rows run from the top down. */
export function cellAt(side: number, { x, y }: Spot): number {
  const step = (share: number): number => Math.min(Math.floor(share * side), side - 1);
  return step(y) * side + step(x);
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

/** How near a click must come to a mark. A finger is blunter than a mouse. */
export function reachOf(event: MouseEvent): number {
  return (event as PointerEvent).pointerType === 'touch' ? 14 : 7;
}
