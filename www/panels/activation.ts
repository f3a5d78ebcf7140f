// The output unit's activation function beside its derivative, with the patterns on both.

import { html, type TemplateResult } from 'lit-html';
import { want } from '../state/page/wants';
import { state } from '../state/store';
import type { Surface } from '../view/canvas';
import { chart } from '../view/chart';
import { brief } from '../view/format';
import { palette } from '../view/palette';
import { panel } from '../view/panel';
import { picture } from '../view/stage';
import { linesTable, type Table, tableOf } from '../view/tables';
import type { ActivationCurves } from '../wasm/glassnet';

function curve(which: 0 | 1, title: string): (surface: Surface, curves: ActivationCurves) => void {
  return (surface, { reach, lines, dots }) => {
    const { positive, ink } = palette();
    const series = [
      { points: lines[which], colour: positive, width: 2.5 },
      { points: dots[which], colour: ink, width: 0, dot: 4 },
    ];
    chart(surface, { x: { title: 'sum a', range: [-reach, reach] }, y: { title }, series, grid: true });
  };
}

function tablesOf({ lines, dots }: ActivationCurves): Table[] {
  const patterns = Array.from({ length: dots[0].length / 2 }, (_, row) => [
    row + 1,
    dots[0][2 * row],
    dots[0][2 * row + 1],
    dots[1][2 * row + 1],
  ]);
  return [
    tableOf('Training patterns', ['pattern', 'a', 'g(a)', 'g′(a)'], patterns, (values) => values.map(brief)),
    linesTable('The curves', 'a', [
      ['g(a)', lines[0]],
      ['g′(a)', lines[1]],
    ]),
  ];
}

export function activation(): TemplateResult {
  const curves = state.page.snapshot?.activation;
  want({ activation: true });
  return panel({
    name: 'activation',
    title: 'The function and its derivative',
    tools: html`<p>A dot for each training pattern</p>`,
    body: html`<div class="pair">
      ${picture('The activation function', curves, curve(0, 'output g(a)'))}
      ${picture('Its derivative', curves, curve(1, 'derivative g′(a)'))}
    </div>`,
    tables: () => curves && tablesOf(curves),
  });
}
