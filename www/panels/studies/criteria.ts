// The same run under each stopping criterion.
import { html, type TemplateResult } from 'lit-html';
import { want } from '../../state/page/wants';
import { state } from '../../state/store';
import { steady, whole } from '../../view/format';
import { panel } from '../../view/panel';
import { progress } from './progress';

const NAMES: Record<string, (value: string) => string> = {
  'max-epochs': (value) => `After ${whole(Number(value))} epochs`,
  'target-error': (value) => `At training error ${value}`,
  'least-change': (value) => `When it changes by under ${value} of itself an epoch`,
  patience: (value) => `Early, with patience ${value}`,
};

export function criteria(): TemplateResult {
  const study = state.page.snapshot?.studies.criteria;
  want({ studies: { criteria: true } });
  return panel({
    name: 'criteria',
    title: 'Ways to stop',
    tools: progress(study?.progress),
    body: html`<div class="tables" tabindex="0"><table class="results" aria-label="Stopping criteria">
      <thead><tr>${['criterion', 'stops at', 'training', 'validation', 'test'].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>
        ${study?.results.map(
          ({ key, value, met, epoch, errors }) => html`<tr>
            <th scope="row">${NAMES[key]?.(value)}</th>
            <td>${met ? '' : 'not by '}${whole(epoch)}</td>
            ${errors.map((error) => html`<td>${steady(error)}</td>`)}
          </tr>`,
        )}
      </tbody>
    </table></div>`,
  });
}
