// How many seeds learn, from first weights of each size.
import { html, type TemplateResult } from 'lit-html';
import { want } from '../../state/page/wants';
import { state } from '../../state/store';
import { brief } from '../../view/format';
import { panel } from '../../view/panel';
import { labelOf } from '../settings';
import { progress } from './progress';

export function starts(): TemplateResult {
  const study = state.page.snapshot?.studies.starts;
  want({ studies: { starts: true } });
  return panel({
    name: 'starts',
    title: 'Seeds that learn',
    tools: progress(study?.progress),
    body: html`<div class="tables" tabindex="0"><table class="results" aria-label="Seeds that learn">
      ${study?.results.map(
        ({ start, tried, learned }) => html`<tr>
          <th scope="row">${labelOf('start', start)}</th>
          <td class="share"><span style="width: ${tried && (100 * learned) / tried}%"></span></td>
          <td>${learned} of ${tried}</td>
        </tr>`,
      )}
    </table></div>`,
    foot:
      study &&
      html`<p>Real runs that reach error ${brief(study.goal)} within ${study.mostEpochs} epochs.</p>`,
  });
}
