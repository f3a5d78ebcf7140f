// The output unit's activation function beside its derivative, with the patterns on both.
import { html, type TemplateResult } from 'lit-html';
import { state } from '../state/store';
import { want } from '../state/wants';
import { chart, picture, type Surface } from '../view/canvas';
import { palette } from '../view/palette';
import { panel } from '../view/panel';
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
  });
}
