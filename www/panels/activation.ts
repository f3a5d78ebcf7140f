// The output unit's activation function beside its derivative, with the patterns on both.
import { html, type TemplateResult } from 'lit-html';
import { state } from '../state/store';
import { want } from '../state/wants';
import { chart, picture, type Surface, stroke, toSpot } from '../view/canvas';
import { css, palette } from '../view/palette';
import { panel } from '../view/panel';
import type { ActivationCurves } from '../wasm/glassnet';

function curve(which: 0 | 1, title: string): (surface: Surface, curves: ActivationCurves) => void {
  return (surface, { reach, lines, dots }) => {
    const { context } = surface;
    const { positive, ink, surface: background } = palette();
    const series = [{ points: lines[which], colour: positive, width: 2.5 }];
    const frame = chart(surface, {
      x: { title: 'sum a', range: [-reach, reach] },
      y: { title },
      series,
      grid: true,
    });
    for (let at = 0; at < dots[which].length; at += 2) {
      const { x, y } = toSpot(frame, dots[which][at] ?? 0, dots[which][at + 1] ?? 0);
      context.beginPath();
      context.arc(x, y, 4.5, 0, 2 * Math.PI);
      context.fillStyle = css(ink);
      context.fill();
      stroke(context, css(background), 1);
    }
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
