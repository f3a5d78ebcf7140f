// One case, a row or a typed one, and the answer that the rules give it.

import { html, nothing, type TemplateResult } from 'lit-html';
import { benchOf } from '../../state/page/bench';
import { changeBench } from '../../state/rules';
import { dateField, numberField, selectField } from '../../view/fields';
import { percent } from '../../view/format';
import type { Case, CaseField, Shown } from '../../wasm/glassnet';
import { answer } from './answer';

/** A chance that would show as 0.0% is left out. */
const LEAST_CHANCE = 0.0005;

export function valueField(
  label: string,
  text: string,
  isDate: boolean,
  change: (text: string) => void,
): TemplateResult {
  return isDate ? dateField(label, text, change) : numberField(label, text, change);
}

export function selectRow(row: number | undefined): void {
  changeBench({ case: row === undefined ? undefined : { row, typed: [] }, selected: undefined });
}

function field({ column, title, text, categories, isDate }: CaseField): TemplateResult {
  const change = (typed: string): void => {
    const { row = 0, typed: earlier = [] } = benchOf().case ?? {};
    changeBench({ case: { row, typed: [...new Map(earlier).set(column, typed)] } });
  };
  const choices = [
    ...categories.map((name) => ({ value: name, label: name })),
    { value: '', label: '(missing)' },
  ];
  return html`<label>${title}
    ${categories.length ? selectField(title, choices, text, change) : valueField(title, text, isDate, change)}</label>`;
}

function verdict({ reasons, answer: given, actual, chances }: Case, rules: number): TemplateResult {
  const decider = reasons.length > rules ? 'With no rule, the answer is' : `Rule ${reasons.length} answers`;
  const likely = [...(chances?.entries() ?? [])].filter(([, chance]) => chance >= LEAST_CHANCE);
  likely.sort((a, b) => b[1] - a[1]);
  return html`<p class="verdict" role="status">
    <span>${decider} ${answer(given)}${actual === undefined ? ' for the typed case' : given === actual ? ', which is right' : html`, but the row is ${answer(actual)}`}.</span>
    ${likely.slice(0, 3).map(([index, chance]) => html`<span>${answer(index)} ${percent(chance)}</span>`)}
  </p>`;
}

export function caseFields(shown: Shown, rows: number): TemplateResult {
  const [tried, { row = 0 }] = [shown.case, benchOf().case ?? {}];
  if (!tried) {
    return html`<p class="offers"><span>Select a rule to edit it, or a point to see why it gets its answer.</span>
      <button class="link" @click=${() => selectRow(0)}>Try a case</button></p>`;
  }
  const goTo = (text: string): void => selectRow(Math.min(Math.max(Math.round(Number(text)), 1), rows) - 1);
  return html`<div class="case" role="group" aria-label="Case">
    <div class="fields">
      <label>Row ${numberField('Row', String(row + 1), goTo)}</label>
      ${tried.fields.length ? tried.fields.map(field) : nothing}
    </div>
    <button class="quiet" aria-label="Close the case" @click=${() => selectRow(undefined)}>✕</button>
    ${verdict(tried, shown.rules.length)}
  </div>`;
}
