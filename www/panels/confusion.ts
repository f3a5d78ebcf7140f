import { html, nothing, type TemplateResult } from 'lit-html';
import { percent } from '../view/format';
import { marker } from '../view/markers';
import type { Confusion } from '../wasm/glassnet';

export function confusionMatrix(
  { counts, unanswered, rejections, recalls }: Confusion,
  classes: string[],
  withRecall = false,
): TemplateResult {
  const cell = (count: number, right: boolean): TemplateResult =>
    html`<td class=${count === 0 ? 'none' : right ? 'right' : 'wrong'}>${count}</td>`;
  return html`<table class="confusion" aria-label="Confusion matrix">
    <thead>
      <tr>
        <th scope="col">is ↓ called →</th>
        ${classes.map((name, index) => html`<th scope="col" title=${name}>${marker(index)}<span class="unseen">${name}</span></th>`)}
        ${rejections ? html`<th scope="col">none</th>` : nothing}
        ${withRecall ? html`<th scope="col">recall</th>` : nothing}
      </tr>
    </thead>
    <tbody>
      ${counts.map(
        (row, actual) => html`<tr>
          <th scope="row" title=${classes[actual]}>${marker(actual)}${classes[actual]}</th>
          ${row.map((count, answered) => cell(count, answered === actual))}
          ${rejections ? html`<td class="none">${unanswered[actual]}</td>` : nothing}
          ${withRecall ? html`<td class="recall">${percent(recalls[actual])}</td>` : nothing}
        </tr>`,
      )}
    </tbody>
  </table>`;
}
