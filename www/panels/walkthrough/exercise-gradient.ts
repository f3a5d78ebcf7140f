// Any weight's gradient as term A times term B, beside a finite difference.

import { html, type TemplateResult } from 'lit-html';
import { redraw, state } from '../../state/store';
import { selectField } from '../../view/fields';
import { brief } from '../../view/format';
import { nearest } from '../../view/geometry';
import { panel } from '../../view/panel';
import type { WeightStory } from '../../wasm/glassnet';
import { sameWeight } from '../network/layout';
import { plainSymbol, symbol } from './notation';

function working({ before, signal, source, gradient, check }: WeightStory): TemplateResult {
  const sum = symbol({ ...signal, letter: signal.letter === 'δ' ? 'u' : 'a' });
  const [weight, E] = [symbol(before), html`<var>E</var>`];
  return html`<dl>
    <dt>Term A</dt><dd>∂${E}/∂${sum} = −${symbol(signal)} = ${brief(-signal.value)}</dd>
    <dt>Term B</dt><dd>∂${sum}/∂${weight} = ${source ? html`${symbol(source)} = ${brief(source.value)}` : 1}</dd>
    <dt>A × B</dt><dd>∂${E}/∂${weight} = <b>${brief(gradient)}</b></dd>
    <dt>Nudged</dt>
    <dd>(${check.above.toFixed(6)} − ${check.below.toFixed(6)}) / ${brief(2 * check.nudge)} ≈ <b>${brief(Number(check.slope.toFixed(4)))}</b></dd>
  </dl>
  <p>The last line measures ${E} with the weight ${brief(check.nudge)} higher and lower.</p>`;
}

export function exerciseGradient(): TemplateResult {
  const { page } = state;
  const weights = page.walkthrough?.weights ?? [];
  const chosen =
    weights.find(({ id }) => sameWeight(page.selected, id)) ??
    nearest(weights, ({ gradient }) => -Math.abs(gradient), Infinity);
  const choices = weights.map(({ before }, index) => ({ value: String(index), label: plainSymbol(before) }));
  const choose = (index: string): void => {
    page.selected = weights[Number(index)]?.id;
    redraw();
  };
  return panel({
    name: 'gradient',
    title: 'One weight’s gradient',
    tools: chosen && selectField('Weight', choices, String(weights.indexOf(chosen)), choose),
    body: html`<div class="scrolls" tabindex="0">${chosen && working(chosen)}</div>`,
  });
}
