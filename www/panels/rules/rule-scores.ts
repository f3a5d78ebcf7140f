import { html, type TemplateResult } from 'lit-html';
import { state } from '../../state/store';
import { percent } from '../../view/format';
import { panel, placeholder } from '../../view/panel';
import { confusionMatrix } from '../confusion';

export function ruleScores(): TemplateResult {
  const { rules } = state.page;
  const found = rules?.found;
  return panel({
    name: 'scores',
    title: 'Accuracy',
    body: found
      ? html`<div class="tables">${confusionMatrix(found.score.confusion, found.network.classes)}</div>`
      : placeholder('No rules yet.'),
    foot: found && html`<p>On the training rows. Guessing gets ${percent(found.sets[0]?.[1])}.</p>`,
  });
}
