// Error and accuracy on each set of rows, and the confusion matrix of one of them.
import { html, nothing, type TemplateResult } from 'lit-html';
import { redraw, state } from '../state/store';
import { percent, steady } from '../view/format';
import { panel } from '../view/panel';
import { confusionMatrix } from './confusion';

const SETS = ['Training', 'Validation', 'Test'];
let wanted = 0;

export function scores(): TemplateResult {
  const { snapshot } = state.page;
  const sets = (snapshot?.scores ?? [])
    .map((set, role) => ({ ...set, role }))
    .filter((set) => set.rows || !set.role);
  const shown = sets.find((set) => set.role === wanted) ?? sets[0];
  const choose = (role: number): void => {
    wanted = role;
    redraw();
  };
  const name = (role: number): unknown =>
    shown?.confusion
      ? html`<label class="check"><input type="radio" name="set" .checked=${role === shown.role}
          @change=${() => choose(role)} />${SETS[role]}</label>`
      : SETS[role];
  return panel({
    name: 'scores',
    title: shown?.confusion ? 'Accuracy' : 'Fit',
    body: html`<div class="tables" tabindex=${shown?.confusion ? nothing : 0}>
      <table class="sets">
        <thead><tr><th scope="col">set</th><th scope="col">rows</th><th scope="col">${shown?.confusion ? 'right' : 'error'}</th>
          ${shown?.confusion ? nothing : html`<th scope="col" title="In the target’s own units">RMS miss</th>`}</tr></thead>
        <tbody>
          ${sets.map(
            ({ role, rows, error, confusion, miss }) => html`<tr>
              <th scope="row">${name(role)}</th>
              <td>${rows}</td>
              <td class="score">${confusion ? percent(confusion.accuracy) : steady(error)}</td>
              ${confusion ? nothing : html`<td class="score">${steady(miss)}</td>`}
            </tr>`,
          )}
        </tbody>
      </table>
      ${snapshot && shown?.confusion ? confusionMatrix(shown.confusion, snapshot.plot.scatter.legend) : nothing}
    </div>`,
  });
}
