// The learner's options that depend on the table: the classes' weights, and which columns may be summed.
import { html, nothing, type TemplateResult } from 'lit-html';
import { groupsOf, numbersOf } from '../../state/page/options';
import { chooseRules } from '../../state/rules';
import { report, setting, state } from '../../state/store';
import { numberField, selectField } from '../../view/fields';
import { marker } from '../../view/markers';
import { control } from '../settings';

const WEIGHTS = [0.001, 1000] as const;
const LETTERS = 'ABCDEFGH';

export function classWeights(): TemplateResult {
  const { rules, options } = state.page;
  const [classes = [], given] = [rules?.scatter.legend, numbersOf(options['class-weights'])];
  const weights = classes.map((_, index) => given[index] ?? 1);
  const use = (weights: number[] = []): void =>
    chooseRules({
      'class-weights': weights.every((weight) => weight === 1) ? '' : weights.join(),
      conditions: '',
    });
  const change = (index: number, weight: number): void =>
    weight >= WEIGHTS[0] && weight <= WEIGHTS[1]
      ? use(weights.with(index, weight))
      : report(`The weight of ${classes[index]} must be from ${WEIGHTS[0]} to ${WEIGHTS[1]}.`);
  return html`<details class="group" open><summary>Cost of missing a class</summary>
    ${classes.map(
      (name, index) => html`<label class="control listed">${marker(index)}<span>${name}</span>
        ${numberField(`Weight of ${name}`, String(weights[index]), (text) => change(index, Number(text)))}</label>`,
    )}
    <div class="control">
      <button @click=${() => use()}>All equal</button>
      <button title="Makes each class count as much as the commonest" @click=${() => use(rules?.table.balancingWeights)}>Balance</button>
    </div>
  </details>`;
}

export function sumGroups(): TemplateResult {
  const { rules, options } = state.page;
  const groups = options.groups ? groupsOf(options) : (rules?.table.kindred ?? []);
  const choices = [
    { value: '-1', label: 'alone' },
    ...[...groups, []].map((_, index) => ({
      value: String(index),
      label: `kind ${LETTERS[index] ?? index + 1}`,
    })),
  ];
  const put = (column: number, kind: number): void => {
    const next = [...groups, []].map((group, index) =>
      [...group.filter((other) => other !== column), ...(index === kind ? [column] : [])].map((at) => at + 1),
    );
    // A group of one sums nothing, and keeps an empty choice apart from no choice.
    const kept = next.filter((group) => group.length);
    chooseRules({ groups: kept.length ? kept.join(';') : String(column + 1), conditions: '' });
  };
  const row = ([column, title]: [number, string]): TemplateResult => {
    const kind = String(groups.findIndex((group) => group.includes(column)));
    return html`<label class="control listed"><span>${title}</span>
      ${selectField(`Kind of ${title}`, choices, kind, (kind) => put(column, Number(kind)))}</label>`;
  };
  return html`<details class="group" open><summary>Aggregation</summary>
    ${control('sums')} ${setting('sums') === 'on' ? rules?.table.numbers.map(row) : nothing}
  </details>`;
}
