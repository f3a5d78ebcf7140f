// The rules' boxes over the points.
import { html, type TemplateResult } from 'lit-html';
import { selectRule } from '../../state/rules';
import { state } from '../../state/store';
import { chart, paint, type Surface, spotOf, stroke, toSpot, write } from '../../view/canvas';
import { classLegend, drawPoints, rowAt } from '../../view/markers';
import { classColour, css, palette, tint } from '../../view/palette';
import { panel } from '../../view/panel';
import type { Frame, Patch, RulesSnapshot } from '../../wasm/glassnet';
import { axesChoice } from '../axes';

/** More numbers than this would overprint. */
const MOST_NUMBERED = 4;

let plotted: Frame | undefined;

function draw(surface: Surface, { plane, scatter, found }: RulesSnapshot): void {
  const { context, scale } = surface;
  const frame = chart(surface, { x: plane.x, y: plane.y });
  const { selectedRule } = state.page;
  plotted = frame;
  // On whole pixels, so that no seam shows between tiles.
  const snap = (length: number): number => Math.round(length * scale) / scale;
  const rectangle = ({ corners }: Patch): [number, number, number, number] => {
    const span = (axis: 0 | 1): [number, number] => [
      Math.min(...corners.map((c) => c[axis])),
      Math.max(...corners.map((c) => c[axis])),
    ];
    const [x, y] = [span(0), span(1)];
    const [from, to] = [toSpot(frame, x[0], y[1]), toSpot(frame, x[1], y[0])];
    return [snap(from.x), snap(from.y), snap(to.x) - snap(from.x), snap(to.y) - snap(from.y)];
  };
  for (const tile of found?.boxes.tiles ?? []) {
    context.fillStyle = css(tint(classColour(tile.class ?? 0), 0.2));
    context.fillRect(...rectangle(tile));
  }
  const outlines = found?.boxes.outlines ?? [];
  for (const [index, box] of [...outlines.entries()].reverse()) {
    if (!box) continue;
    context.beginPath();
    context.rect(...rectangle(box));
    stroke(context, css(classColour(box.class ?? 0)), index === selectedRule ? 4 : 1.5);
  }
  const isLit = (row: number): boolean =>
    !found || selectedRule === undefined || found.deciders[row] === selectedRule;
  context.globalAlpha = 0.2;
  drawPoints(surface, frame, scatter, (row) => !isLit(row));
  context.globalAlpha = 1;
  drawPoints(surface, frame, scatter, isLit);
  for (const [index, box] of outlines.length > MOST_NUMBERED ? [] : outlines.entries()) {
    if (!box) continue;
    const [left, top] = rectangle(box);
    const style = { colour: palette().ink, bold: true, size: 12 };
    write(context, String(index + 1), { x: left + 10, y: top + 11 }, style);
  }
}

export function ruleBoxes(): TemplateResult {
  const { rules, selectedRule } = state.page;
  const pick = (event: MouseEvent): void => {
    const row = plotted && rules && rowAt(plotted, rules.scatter, spotOf(event));
    selectRule(row === undefined ? undefined : rules?.found?.deciders[row]);
  };
  return panel({
    name: 'plot',
    title: 'Boxes',
    tools: classLegend(rules?.scatter.legend),
    body: html`<div class="stage"><canvas role="img" aria-label="Each rule's box over the points" @click=${pick}
      ${paint((surface) => rules && draw(surface, rules), [rules, selectedRule])}></canvas></div>`,
    foot: rules && axesChoice(rules.plane),
  });
}
