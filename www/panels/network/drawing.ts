// Draws the network: edges by sign and size, and in each unit a map of its output.

import { type Surface, stroke, strokeWeight, write } from '../../view/canvas';
import type { Spot } from '../../view/geometry';
import { css, palette, signColour, tint } from '../../view/palette';
import type { Diagram, WeightId } from '../../wasm/glassnet';
import { along, type Edge, type Layout, sameWeight, type Unit } from './layout';
import { drawCurve, drawSign, mapsImage, signMap } from './maps';

export interface Annotations {
  /** Under the input and the output units. */
  nameOf: (stage: number, unit: number) => string;
  lit: (WeightId | undefined)[];
  /** Whether training has paused. Until then, signs on the maps would flicker. */
  isStill: boolean;
}

/** Among more edges than this, dashes take too much of a frame, and wait for a pause. */
const MOST_DASHED = 150;

/** From 0 towards 1 as a weight grows, so that one huge weight hides no others. */
const strengthOf = (weight: number): number => Math.abs(weight) / (Math.abs(weight) + 2);

function drawEdge(
  context: CanvasRenderingContext2D,
  edge: Edge,
  boldness: number,
  mayDash: boolean,
  lit = false,
): void {
  const strength = strengthOf(edge.value);
  const width = 0.5 + boldness * strength;
  context.beginPath();
  context.moveTo(edge.from.x, edge.from.y);
  context.lineTo(edge.to.x, edge.to.y);
  if (lit) stroke(context, css(palette().ink), width + 3.5);
  strokeWeight(
    context,
    edge.value,
    lit ? 1 : edge.value === 0 ? 0.5 : 0.22 + 0.75 * strength,
    lit ? width + 1 : width,
    mayDash,
  );
}

export function drawNetwork(
  { context, height }: Surface,
  diagram: Diagram,
  layout: Layout,
  notes: Annotations,
): void {
  const { size, units, edges } = layout;
  const isLit = (id: WeightId): boolean => notes.lit.some((lit) => sameWeight(lit, id));
  const isFrozen = (id: WeightId): boolean => diagram.frozen.some((frozen) => sameWeight(frozen, id));
  const boldness = Math.min(size / 9, 5);
  const mayDash = notes.isStill || edges.length <= MOST_DASHED;
  for (const edge of edges) drawEdge(context, edge, boldness, mayDash);
  for (const edge of edges.filter(({ id }) => isLit(id))) drawEdge(context, edge, boldness, mayDash, true);
  for (const edge of edges.filter(({ id }) => isFrozen(id))) drawFrozenMark(context, along(edge, 0.5));

  const atlas = mapsImage(units, diagram.side);
  for (const [place, unit] of units.entries()) {
    const [left, top] = [Math.round(unit.x - size / 2), Math.round(unit.y - size / 2)];
    const outline = new Path2D();
    outline.roundRect(left, top, size, size, size / 7);
    context.save();
    context.clip(outline);
    // Half a cell in, so that smoothing takes nothing from the next map.
    if (atlas)
      context.drawImage(
        atlas,
        0.5,
        place * diagram.side + 0.5,
        diagram.side - 1,
        diagram.side - 1,
        left,
        top,
        size,
        size,
      );
    else drawCurve(context, unit.map, { x: left, y: top }, size);
    context.restore();
    if (atlas && notes.isStill && size >= 24) signMap(context, unit, diagram.side, size);
    const lit = unit.bias && isLit(unit.bias.id);
    stroke(context, lit ? css(palette().ink) : css(palette().muted, 0.6), lit ? 2.5 : 1, outline);

    if (unit.bias) {
      const corner = { x: left + size, y: top + size - 4 };
      context.beginPath();
      context.arc(corner.x, corner.y, Math.min(size / 8, 5), 0, 2 * Math.PI);
      context.fillStyle = css(tint(signColour(unit.bias.value), Math.sqrt(strengthOf(unit.bias.value))));
      context.fill();
      stroke(context, css(palette().muted, 0.6), 1);
      if (unit.bias.value && size >= 24)
        drawSign(context, corner, unit.bias.value, css(palette().ink, 0.8), 2.25);
      if (isFrozen(unit.bias.id)) drawFrozenMark(context, corner);
    }
    if (unit.stage === 0 || unit.stage === diagram.layers.length - 1) {
      const isCrowded = height / (diagram.layers[unit.stage]?.shown ?? 1) < size + 17;
      drawName(context, notes.nameOf(unit.stage, unit.index), unit, layout, isCrowded);
    }
  }
}

/** Under its unit, or where there is no room for that, on the outer side of it. */
function drawName(
  context: CanvasRenderingContext2D,
  name: string,
  { x, y, stage }: Unit,
  { size, columnWidth }: Layout,
  isCrowded: boolean,
): void {
  const LETTER = 5.5;
  const maxWidth = isCrowded ? (columnWidth - size) / 2 - 7 : columnWidth;
  const most = Math.max(Math.floor(maxWidth / LETTER), 2);
  const cut = (text: string): string => (text.length > most ? `${text.slice(0, most - 1)}…` : text);
  if (!isCrowded) {
    write(
      context,
      cut(name),
      { x, y: Math.round(y - size / 2) + size + 10 },
      { halo: true, maxWidth, size: 12 },
    );
    return;
  }
  const lines = name.split(name.includes(': ') ? /(?<=:) / : / (?=\S+$)/, 2);
  for (const [place, line] of lines.entries()) {
    const spot = { x: x + (stage ? 1 : -1) * (size / 2 + 6), y: y + 11 * (place - (lines.length - 1) / 2) };
    write(context, cut(line), spot, { align: stage ? 'left' : 'right', maxWidth, size: 10 });
  }
}

function drawFrozenMark(context: CanvasRenderingContext2D, { x, y }: Spot): void {
  const padlock = new Path2D(`M${x - 2.5} ${y - 1}v-2a2.5 2.5 0 0 1 5 0v2m1.5 0h-8v6h8z`);
  stroke(context, css(palette().surface), 5, padlock);
  stroke(context, css(palette().ink), 1.4, padlock);
  context.fillStyle = css(palette().ink);
  context.fillRect(x - 4, y - 1, 8, 6);
}
