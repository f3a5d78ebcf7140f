// Grids of colours, which reach a canvas in one `putImageData`.
import { classColour, palette, type Rgb, signColour, tint } from './palette';

const scratch = new Map<string, OffscreenCanvasRenderingContext2D>();

/** An image whose cell `index` has `colourOf(index)`. It lasts until the next image of the same `use`. */
export function gridImage(
  use: string,
  columns: number,
  rows: number,
  colourOf: (index: number) => number,
): OffscreenCanvas {
  const context = scratch.get(use) ?? new OffscreenCanvas(columns, rows).getContext('2d');
  if (!context) throw new Error('This browser gave no canvas to draw on.');
  scratch.set(use, context);
  if (context.canvas.width !== columns || context.canvas.height !== rows) {
    Object.assign(context.canvas, { width: columns, height: rows });
  }
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) pixels[index] = colourOf(index);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

const channels = Uint8ClampedArray.of(0, 0, 0, 255);
const pixel = new Uint32Array(channels.buffer);

export function packed(colour: Rgb): number {
  [channels[0], channels[1], channels[2]] = colour;
  return pixel[0] ?? 0;
}

const ramps = new WeakMap<object, Map<string, Uint32Array>>();

/** 256 packed colours, made once for each theme. */
export function ramp(name: string, colourAt: (share: number) => Rgb): Uint32Array {
  const known = ramps.get(palette()) ?? new Map<string, Uint32Array>();
  const colours =
    known.get(name) ?? Uint32Array.from({ length: 256 }, (_, step) => packed(colourAt(step / 255)));
  ramps.set(palette(), known.set(name, colours));
  return colours;
}

/** From −1 through the background to +1. */
export function signRamp(): Uint32Array {
  return ramp('sign', (share) => tint(signColour(share - 0.5), 0.9 * Math.abs(2 * share - 1)));
}

/** From a doubtful answer to a sure one, pale enough for points to stand out on it. */
export function classRamp(index: number): Uint32Array {
  return ramp(`class ${index}`, (share) => tint(classColour(index), 0.05 + 0.3 * share));
}
