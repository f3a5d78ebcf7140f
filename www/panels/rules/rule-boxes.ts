// The rules' boxes over the points.
import type { TemplateResult } from 'lit-html';
import { state } from '../../state/store';
import { chart, picture, type Surface, stroke, toSpot, write } from '../../view/canvas';
import { classLegend, drawPoints } from '../../view/markers';
import { classColour, css, palette, tint } from '../../view/palette';
import { panel } from '../../view/panel';
import type { Patch, RulesSnapshot } from '../../wasm/glassnet';
import { axesChoice } from '../axes';

/** More numbers than this would overprint. */
const MOST_NUMBERED = 4;

function draw(surface: Surface, { plane, scatter, found }: RulesSnapshot): void {
  const { context, scale } = surface;
  const frame = chart(surface, { x: plane.x, y: plane.y });
  // On whole pixels, so that no seam shows between tiles.
  const snap = (length: number): number => Math.round(length * scale) / scale;
  const rectangle = ({ x, y }: Patch): [number, number, number, number] => {
    const [from, to] = [toSpot(frame, x[0], y[1]), toSpot(frame, x[1], y[0])];
    return [snap(from.x), snap(from.y), snap(to.x) - snap(from.x), snap(to.y) - snap(from.y)];
  };
  for (const tile of found?.boxes.tiles ?? []) {
    context.fillStyle = css(tint(classColour(tile.class), 0.2));
    context.fillRect(...rectangle(tile));
  }
  const outlines = found?.boxes.outlines ?? [];
  for (const box of outlines.toReversed()) {
    if (!box) continue;
    context.beginPath();
    context.rect(...rectangle(box));
    stroke(context, css(classColour(box.class)), 1.5);
  }
  drawPoints(surface, frame, scatter);
  for (const [index, box] of outlines.length > MOST_NUMBERED ? [] : outlines.entries()) {
    if (!box) continue;
    const [left, top] = rectangle(box);
    const style = { colour: palette().ink, bold: true, size: 12 };
    write(context, String(index + 1), { x: left + 10, y: top + 11 }, style);
  }
}

export function ruleBoxes(): TemplateResult {
  const { rules } = state.page;
  return panel({
    name: 'plot',
    title: 'Boxes',
    tools: classLegend(rules?.scatter.legend),
    body: picture("Each rule's box over the points", rules, draw),
    foot: rules && axesChoice(rules.plane),
  });
}
