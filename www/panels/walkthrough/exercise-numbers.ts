// Every input, target and weight of the exercise, to type over.
import { html, nothing, type TemplateResult } from 'lit-html';
import { exact } from '../../state/page/options';
import { setting, state } from '../../state/store';
import { changeNumbers, spellWeights } from '../../state/walkthrough';
import { numberField } from '../../view/fields';
import { panel } from '../../view/panel';
import type { Quantity, WeightStory } from '../../wasm/glassnet';
import { control } from '../settings';
import { plainSymbol, symbol } from './notation';

function entry(quantity: Quantity, change: (text: string) => void): TemplateResult {
  const name = `${quantity.inside === 'last' ? 'last ' : ''}${plainSymbol(quantity)}`;
  // The heading says “last”, and (t−1) would leave no room for the numbers.
  return html`<label><span>${symbol({ ...quantity, inside: undefined })}</span>${numberField(name, exact(quantity.value), change)}</label>`;
}

function list(key: 'x' | 'd'): TemplateResult {
  const now = (): Quantity[] => state.page.walkthrough?.[key === 'x' ? 'inputs' : 'targets'] ?? [];
  const change = (index: number, text: string): void =>
    changeNumbers({
      [key]: now()
        .map(({ value }) => exact(value))
        .with(index, text)
        .join(','),
    });
  return html`<div class="entries" style="--across: ${now().length}">${now().map((quantity, index) => entry(quantity, (text) => change(index, text)))}</div>`;
}

/** A row for each unit, with its bias last. */
function table(key: 'weights' | 'changes', quantityOf: (weight: WeightStory) => Quantity): TemplateResult[] {
  const now = (): WeightStory[] => state.page.walkthrough?.weights ?? [];
  const change = (index: number, text: string): void =>
    changeNumbers({
      [key]: spellWeights(now(), (weight) =>
        weight === now()[index] ? text : exact(quantityOf(weight).value),
      ),
    });
  const units: TemplateResult[][] = [];
  for (const [index, weight] of now().entries()) {
    if (weight.id.input === 0) units.push([]);
    units.at(-1)?.splice(
      -1,
      0,
      entry(quantityOf(weight), (text) => change(index, text)),
    );
  }
  return units.map(
    (entries) => html`<div class="entries" style="--across: ${entries.length}">${entries}</div>`,
  );
}

export function exerciseNumbers(): TemplateResult {
  const lastChange = ({ before, lastChange }: WeightStory): Quantity => ({
    ...before,
    letter: `Δ${before.letter}`,
    inside: 'last',
    value: lastChange,
  });
  return panel({
    name: 'numbers',
    title: 'Your numbers',
    body: html`<div class="scrolls">
      <div class="pattern">${list('x')} ${list('d')}</div>
      <h3>Weights, with each bias last</h3>
      ${table('weights', (weight) => weight.before)}
      ${Number(setting('momentum')) ? html`<h3>Last changes, at <var>t</var>−1, for momentum</h3>${table('changes', lastChange)}` : nothing}
      <details class="group"><summary>Slopes and loss</summary>${['slope', 'output-slope', 'loss'].map(control)}</details>
    </div>`,
  });
}
