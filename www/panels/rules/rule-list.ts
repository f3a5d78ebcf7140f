// The rules as sentences.
import { html, nothing, type TemplateResult } from 'lit-html';
import { chooseRules } from '../../state/rules';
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
  const item = (number: unknown, opening: unknown, answer: number, tally?: Tally): TemplateResult => html`<li>
    <span class="number" aria-hidden="true">${number}</span>
    <span>${opening} <b class="answer">${marker(answer)}${network.classes[answer]}</b></span>
    <small>${counted(tally?.decided ?? 0, 'row')}, ${tally?.wrong} wrong</small>
  </li>`;
  const rules = network.rUnits.map((unit, index) =>
    item(
      index + 1,
      html`${index ? 'Else if' : 'If'} <b>${premises[index]}</b> then`,
      unit.class,
      score.rules[index],
    ),
  );
  return html`<div class="scrolls">
    ${recommended === 0 ? html`<p>No rule beats guessing the commonest class.</p>` : nothing}
    <ol aria-label="Rules">
      ${rules} ${item(nothing, rules.length ? 'Otherwise' : 'Always', network.defaultClass, score.default)}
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
  });
}
