import { html, type TemplateResult } from 'lit-html';
import { state } from '../../state/store';
import { panel, placeholder } from '../../view/panel';
import { confusionMatrix } from '../confusion';

export function ruleScores(): TemplateResult {
  const shown = state.page.rules?.shown;
  return panel({
    name: 'scores',
    title: 'Answers',
    tools: shown && html`<p>${shown.unseen ? 'Cross-validated' : 'On the training rows'}</p>`,
    body: shown
      ? html`<div class="tables" tabindex="0">${confusionMatrix(shown.unseen ?? shown.score.confusion, shown.network.classes, true)}</div>`
      : placeholder('No rules yet.'),
  });
}
