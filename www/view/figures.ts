// The page's pictures as figures for a slide: painted again, large, with their title and legend.

import type { Figure, Key } from '../worker/exports';
import { repaint, write } from './canvas';
import { chartOn, lookAt } from './chart';
import { css, palette, type Rgb } from './palette';

export interface Picture {
  title: string;
  canvas: HTMLCanvasElement;
  /** Whether it is a chart of lines, which can be an SVG. */
  isChart: boolean;
}

/** The longer side of a PNG, in pixels. */
const SIDE = 2400;
const [MARGIN, LINE] = [12, 18];
const PLAIN = 'M-1.5-.25h3v.5h-3z';
const DASHED = 'M-1.5-.25h1v.5h-1zm2 0h1v.5h-1z';
const BEADED = `${PLAIN}M-.7 0a.7.7 0 1 1 1.4 0a.7.7 0 1 1-1.4 0z`;

export function pictures(): Picture[] {
  return [...document.querySelectorAll<HTMLCanvasElement>('.panel:not(.tabulated) canvas')].map((canvas) => {
    const panel = canvas.closest('.panel');
    const isAlone = panel?.querySelectorAll('canvas').length === 1;
    const title = (isAlone && panel.querySelector('h2')?.textContent) || canvas.ariaLabel || 'Picture';
    return { title, canvas, isChart: chartOn(canvas) !== undefined };
  });
}

function legendOf(canvas: HTMLCanvasElement): Key[] {
  const items = canvas
    .closest('.panel')
    ?.querySelectorAll(':scope > :is(header, footer) :is(.legend li, .chips button)');
  return [...(items ?? [])].flatMap((item) => {
    const [line, marker] = [item.querySelector('i'), item.querySelector('path')];
    const colour = marker?.getAttribute('fill') ?? (line && getComputedStyle(line).borderTopColor);
    if (!colour) return [];
    return {
      label: item.textContent.replace(/\s+/g, ' ').trim(),
      colour: colour
        .match(/[\d.]+/g)
        ?.slice(0, 3)
        .map((level) => Math.round(Number(level))) as Rgb,
      dashed: line?.classList.contains('dashed') ?? false,
      beaded: line?.classList.contains('beaded') ?? false,
      shape: marker?.getAttribute('d') ?? undefined,
    };
  });
}

export function figureOf({ title, canvas }: Picture): Figure {
  return {
    title,
    legend: legendOf(canvas),
    chart: chartOn(canvas),
    look: lookAt(1),
    background: palette().surface,
  };
}

/** Draws the legend in as many lines as it takes, and tells where it ends. */
function drawLegend(context: CanvasRenderingContext2D, legend: Key[], width: number): number {
  let [x, y] = [MARGIN, MARGIN + 1.5 * LINE];
  for (const { label, colour, dashed, beaded, shape } of legend) {
    context.font = `11px ${palette().font}`;
    const room = 30 + context.measureText(label).width;
    if (x > MARGIN && x + room > width) [x, y] = [MARGIN, y + LINE];
    const path = new Path2D(shape ?? (dashed ? DASHED : beaded ? BEADED : PLAIN));
    context.save();
    context.transform(4, 0, 0, 4, x + 6, y);
    context.fillStyle = css(colour);
    context.fill(path);
    context.restore();
    write(context, label, { x: x + 16, y }, { align: 'left' });
    x += room;
  }
  return legend.length ? y + LINE / 2 : y - LINE / 2;
}

/** It keeps the shape that it has on the page, so nothing in it moves. */
export async function asPng(picture: Picture): Promise<Blob> {
  const { title, legend, background } = figureOf(picture);
  const { width, height } = picture.canvas.getBoundingClientRect();
  const context = document.createElement('canvas').getContext('2d');
  if (!context) throw new Error('This browser gave no canvas to draw on.');
  // Without it, a slice through more inputs would pass for the whole.
  const caption = picture.canvas.closest('.panel')?.querySelector('footer .caption')?.textContent;
  const whole = {
    width: width + 2 * MARGIN,
    height: drawLegend(context, legend, width) + height + MARGIN + (caption ? LINE : 0),
  };
  const scale = SIDE / Math.max(whole.width, whole.height);
  Object.assign(context.canvas, {
    width: Math.round(whole.width * scale),
    height: Math.round(whole.height * scale),
  });
  context.fillStyle = css(background);
  context.fillRect(0, 0, SIDE, SIDE);
  context.scale(scale, scale);
  const heading = { align: 'left', bold: true, size: 14, colour: palette().ink, maxWidth: width } as const;
  write(context, title, { x: MARGIN, y: MARGIN + 6 }, heading);
  const top = drawLegend(context, legend, width);
  context.drawImage(repaint(picture.canvas, scale), MARGIN, top, width, height);
  if (caption)
    write(context, caption, { x: MARGIN, y: top + height + LINE / 2 }, { align: 'left', maxWidth: width });
  const png = await new Promise<Blob | null>((done) => context.canvas.toBlob(done));
  if (!png) throw new Error('This browser could not make the picture.');
  return png;
}
