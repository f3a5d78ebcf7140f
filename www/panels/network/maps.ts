// The little map of its output that each unit shows.

import { stroke } from '../../view/canvas';
import { cellAt, nearest, type Spot } from '../../view/geometry';
import { css, palette } from '../../view/palette';
import { gridImage, signRamp } from '../../view/pixels';
import type { Unit } from './layout';

/** A shade's place on the colour scale, from −1 to 1. */
const levelOf = (shade: number): number => shade / 127.5 - 1;

/** All maps in one image, one below the other. None if they are curves. */
export function mapsImage(units: Unit[], side: number): OffscreenCanvas | undefined {
  const [cells, colours] = [side * side, signRamp()];
  if (units[0]?.map.length !== cells) return undefined;
  const shade = (cell: number): number => units[Math.floor(cell / cells)]?.map[cell % cells] ?? 0;
  return gridImage('maps', side, side * units.length, (cell) => colours[shade(cell)] ?? 0);
}

export function drawCurve(
  context: CanvasRenderingContext2D,
  shades: Uint8Array,
  corner: Spot,
  size: number,
): void {
  context.fillStyle = css(palette().surface);
  context.fillRect(corner.x, corner.y, size, size);
  context.beginPath();
  for (const [cell, shade] of shades.entries()) {
    context.lineTo(
      corner.x + (size * cell) / (shades.length - 1),
      corner.y + size * (0.5 - 0.38 * levelOf(shade)),
    );
  }
  stroke(context, css(palette().ink), 1.5);
}

export function drawSign(
  context: CanvasRenderingContext2D,
  { x, y }: Spot,
  sign: number,
  colour: string,
  arm: number,
): void {
  context.fillStyle = colour;
  context.fillRect(x - arm, y - 0.5, 2 * arm, 1);
  if (sign > 0) context.fillRect(x - 0.5, y - arm, 1, 2 * arm);
}

const PLACES = [0.5, 0.2, 0.8].flatMap((y) => [0.5, 0.2, 0.8].map((x) => ({ x, y })));

/** A plus where the output is high and a minus where it is low, so that neither rests on colour. */
export function signMap(
  context: CanvasRenderingContext2D,
  { x, y, map }: Unit,
  side: number,
  size: number,
): void {
  for (const sign of [1, -1]) {
    const strength = (place: Spot): number => sign * levelOf(map[cellAt(side, place)] ?? 128);
    const place = nearest(PLACES, (place) => -strength(place), -0.15);
    if (!place) continue;
    const spot = { x: x + size * (place.x - 0.5), y: y + size * (place.y - 0.5) };
    drawSign(context, spot, sign, css(strength(place) > 0.75 ? palette().surface : palette().ink), 2.5);
  }
}
