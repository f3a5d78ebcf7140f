// The rules as sentences. The selected one opens for editing.
import { html, nothing, type TemplateResult } from 'lit-html';
import { changeSettings } from '../../state/changes';
import { benchOf } from '../../state/page/bench';
import { changeBench, chooseRules, chooseSize, editRules } from '../../state/rules';
import { state } from '../../state/store';
import { selectField } from '../../view/fields';
import { counted, percent } from '../../view/format';
import { panel, placeholder } from '../../view/panel';
import type { Found, RulesSnapshot, SetFigures, Shown, ShownCondition, Tally } from '../../wasm/glassnet';
import { answer } from './answer';
import { caseFields, valueField } from './case';

export function figuresOf({ conditions, training }: SetFigures): string {
  return `${counted(conditions, 'condition')}, ${percent(training.reliability)}`;
}

function sizeChoice({ found, own, shown }: RulesSnapshot): TemplateResult {
  const isCautious = Number(state.page.options.caution) > 0;
  const choices = (found?.sets ?? []).map((set, index) => ({
    value: String(index),
    label: `${isCautious && index === found?.chosen ? 'From ' : ''}${figuresOf(set)}${index === found?.recommended ? ' (recommended)' : ''}`,
  }));
  if (own) choices.push({ value: 'own', label: `${figuresOf(own)} (your own)` });
  const choose = (value: string): void =>
    value === 'own' ? changeBench({ own: true, selected: undefined }) : chooseSize(Number(value));
  return selectField('Size', choices, shown?.isOwn ? 'own' : String(found?.chosen), choose);
}

function condition(
  rule: number,
  { test, category, words, threshold, unit, isDate }: ShownCondition,
): TemplateResult {
  const type = (text: string): void => void editRules('typeThreshold', rule, test, text);
  const name = threshold ? `${words} ${threshold}` : words;
  return html`<span class="condition">
    ${words} ${threshold === undefined ? nothing : valueField(`Threshold of ${words}`, threshold, isDate, type)} ${unit}
    <button class="quiet" aria-label="Remove ${name}" @click=${() => editRules('removeCondition', rule, test, category)}>✕</button>
  </span>`;
}

function sentences({ rules, network, score, case: tried }: Shown): TemplateResult {
  const { selected } = benchOf();
  const item = (
    position: number,
    opening: unknown,
    given: number | undefined,
    tally?: Tally,
  ): TemplateResult => {
    const reason = tried?.reasons[position];
    const decides = position + 1 === tried?.reasons.length;
    const editable = position === selected ? rules[position]?.conditions : undefined;
    return html`<li>
      <button aria-pressed=${position === selected} @click=${() => changeBench({ selected: position === selected ? undefined : position })}>
        <span class="number" aria-hidden="true">${position < rules.length ? position + 1 : nothing}</span>
        <span>${opening} ${answer(given)}</span>
        <small>${counted(tally?.decided ?? 0, 'row')}${given === undefined ? '' : `, ${tally?.wrong} wrong`}</small>
      </button>
      ${reason ? html`<p class="reason ${decides ? 'decides' : ''}">${reason}</p>` : nothing}
      ${editable ? html`<div class="conditions">${editable.map((each) => condition(position, each))}</div>` : nothing}
    </li>`;
  };
  const opening = (index: number): TemplateResult =>
    html`${index ? 'Else if' : 'If'} <b>${rules[index]?.premise}</b> then`;
  return html`<ol aria-label="Rules">
    ${network.rUnits.map((unit, index) => item(index, opening(index), unit.class, score.rules[index]))}
    ${item(rules.length, rules.length ? 'Otherwise' : 'Always', network.defaultClass, score.default)}
  </ol>`;
}

/** What the figures alone would let a reader miss. */
function advice(found: Found, shown: Shown, { table, scatter }: RulesSnapshot): unknown {
  const { confusion } = shown.score;
  const missed = scatter.legend.filter((_, index) => confusion.recalls[index] === 0);
  const isPlain = !shown.isOwn && !confusion.rejections && found.chosen === found.recommended;
  const canBalance =
    !state.page.options['class-weights'] && table.balancingWeights.some((weight) => weight >= 2);
  const balance = (): void => chooseRules({ 'class-weights': table.balancingWeights.join(), conditions: '' });
  const useSums = (): void => {
    chooseRules({ groups: '', conditions: '' });
    changeSettings({ sums: 'on' });
  };
  return html`${found.recommended === 0 ? html`<p class="advice">No rule beats guessing the commonest class.</p>` : nothing}
    ${
      isPlain && missed.length && canBalance
        ? html`<p class="advice"><span>The rules never get “${missed.slice(0, 3).join('” or “')}” right.</span>
            <button @click=${balance}>Balance the classes</button></p>`
        : nothing
    }
    ${
      found.withSums
        ? html`<p class="advice"><span>A sum of columns does better: ${figuresOf(found.withSums)}.</span>
            <button @click=${useSums}>Use sums</button></p>`
        : nothing
    }`;
}

export function ruleList(): TemplateResult {
  const { rules, options } = state.page;
  const waiting =
    options.find && !rules?.failure
      ? 'Training one neuron after another…'
      : 'Press Find rules to turn the rows into sentences.';
  return panel({
    name: 'rule-list',
    title: 'Rules',
    tools: (rules?.found || rules?.own) && sizeChoice(rules),
    body: rules?.shown ? html`<div class="scrolls">${sentences(rules.shown)}</div>` : placeholder(waiting),
    foot:
      rules?.shown &&
      html`${rules.found && advice(rules.found, rules.shown, rules)} ${caseFields(rules.shown, rules.table.rows)}`,
  });
}
