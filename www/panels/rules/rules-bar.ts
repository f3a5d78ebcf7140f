import { html, type TemplateResult } from 'lit-html';
import { findRules } from '../../state/rules';
import { state } from '../../state/store';
import { percent, whole } from '../../view/format';
import { readout } from '../../view/panel';
import { progress } from '../studies/progress';

export function rulesBar(): TemplateResult {
  const found = state.page.rules?.found;
  return html`<div class="bar"><div class="buttons">
      <button class="primary" aria-busy=${state.running} @click=${() => state.running || findRules()}>Find rules</button>
    </div>
    <p class="aside">
      ${state.running ? 'Training one neuron after another…' : found ? 'The cross-validated accuracy is what to expect on new rows, at the recommended size.' : 'A network is trained until its weights are 0 or ±1, and then read as rules.'}
    </p>
    ${found && progress(found.progress)}
 <div class="readouts">
      ${readout('Conditions', whole(found?.sets[found.chosen]?.[0]))}
      ${readout('Training accuracy', percent(found?.score.confusion.accuracy))}
 ${readout('Cross-validated', percent(found?.chosen === found?.recommended ? found?.unseen?.accuracy : undefined))}
    </div></div>`;
}
