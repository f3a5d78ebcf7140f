// The rules as sentences.
import { html, nothing, type TemplateResult } from 'lit-html';
import { chooseRules, selectRule } from '../../state/rules';
import { state } from '../../state/store';
import { selectField } from '../../view/fields';
import { counted, percent } from '../../view/format';
import { marker } from '../../view/markers';
import { panel, placeholder } from '../../view/panel';
import type { Found, Tally } from '../../wasm/glassnet';

function sizeChoice({ sets, chosen, recommended }: Found): TemplateResult {
  const choices = sets.map(([conditions, accuracy], index) => ({
    value: String(index),
    label: `${counted(conditions, 'condition')}, ${percent(accuracy)}${index === recommended ? ' (recommended)' : ''}`,
  }));
  return selectField('Size', choices, String(chosen), (index) => chooseRules(Number(index)));
}

function sentences({ premises, network, score, recommended }: Found): TemplateResult {
  const item = (
    position: number,
    opening: unknown,
    answer: number,
    tally?: Tally,
  ): TemplateResult => html`<li>
    <button aria-pressed=${position === state.page.selectedRule} @click=${() => selectRule(position)}>
      <span class="number" aria-hidden="true">${position < premises.length ? position + 1 : nothing}</span>
      <span>${opening} <b class="answer">${marker(answer)}${network.classes[answer]}</b></span>
      <small>${counted(tally?.decided ?? 0, 'row')}, ${tally?.wrong} wrong</small>
    </button>
  </li>`;
  const rules = network.rUnits.map((unit, index) =>
    item(
      index,
      html`${index ? 'Else if' : 'If'} <b>${premises[index]}</b> then`,
      unit.class ?? 0,
      score.rules[index],
    ),
  );
  return html`<div class="scrolls">
    ${recommended === 0 ? html`<p>No rule beats guessing the commonest class.</p>` : nothing}
    <ol aria-label="Rules">
      ${rules} ${item(rules.length, rules.length ? 'Otherwise' : 'Always', network.defaultClass ?? 0, score.default)}
    </ol>
  </div>`;
}

export function ruleList(): TemplateResult {
  const found = state.page.rules?.found;
  return panel({
    name: 'rule-list',
    title: 'Rules',
    tools: found && sizeChoice(found),
    body: found ? sentences(found) : placeholder('Press Find rules to turn the points into sentences.'),
    foot: found && html`<p>Select a rule to see its rows, or a point to see its rule.</p>`,
  });
}
