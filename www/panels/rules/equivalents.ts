// Other rule sets that do as well as the chosen one.
import { html, type TemplateResult } from 'lit-html';
import { want } from '../../state/page/wants';
import { editRules } from '../../state/rules';
import { state } from '../../state/store';
import { panel, placeholder } from '../../view/panel';
import { figuresOf } from './rule-list';

export function equivalents(): TemplateResult {
  const found = state.page.rules?.found;
  const none = found?.equivalents
    ? 'No other set of this size does as well.'
    : found
      ? 'Looking for other sets…'
      : 'No rules yet.';
  want({ equivalents: true });
  return panel({
    name: 'equivalents',
    title: 'Equivalent sets',
    tools: found && html`<p>As good, within chance</p>`,
    body: found?.equivalents?.length
      ? html`<ul class="scrolls" aria-label="Equivalent sets">${found.equivalents.map(
          ([figures, sentences], position) => html`<li>
            <div>${sentences.map((sentence) => html`<p>${sentence}</p>`)}<small>${figuresOf(figures)} on the training rows</small></div>
            <button aria-label="Use set ${position + 1}" @click=${() => editRules('useEquivalent', position)}>Use</button>
          </li>`,
        )}</ul>`
      : placeholder(none),
  });
}
