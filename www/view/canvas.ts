// Canvases that stay sharp at any size and pixel density.

import { noChange } from 'lit-html';
import { AsyncDirective, directive, type ElementPart } from 'lit-html/async-directive.js';
import { magnification } from '../state/page/display';
import type { Frame } from '../wasm/glassnet';
import type { Spot } from './geometry';
import { css, palette, type Rgb, signColour } from './palette';

/** Something to draw on, in the page's pixels. */
export interface Surface {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** Canvas pixels in one of the page's. */
  scale: number;
}

type Size = Pick<Surface, 'width' | 'height'>;
type Painter = (surface: Surface) => void;

const density = (): number => devicePixelRatio * (magnification() ?? 1);

const painters = new WeakMap<HTMLCanvasElement, Painter>();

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

/** Negative weights are dashed, so that their sign does not rest on colour. */
export function strokeWeight(
  context: CanvasRenderingContext2D,
  weight: number,
  alpha: number,
  width: number,
  mayDash = true,
): void {
  context.setLineDash(weight < 0 && mayDash ? [7, 4] : []);
  stroke(context, css(weight === 0 ? palette().muted : signColour(weight), alpha), width);
  context.setLineDash([]);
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

/** With its middle left out if it is too wide, since long names often differ only in their ends. */
export function shortened(context: CanvasRenderingContext2D, text: string, room: number, size = 11): string {
  context.font = `${size}px ${palette().font}`;
  const [letters, { width }] = [[...text], context.measureText(text)];
  if (width <= room) return text;
  const half = Math.max(Math.floor(((letters.length * room) / width - 2) / 2), 1);
  return [...letters.slice(0, half), '…', ...letters.slice(-half)].join('');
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
