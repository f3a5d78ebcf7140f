import { html, type TemplateResult } from 'lit-html';
import { marker } from '../view/markers';
import type { Confusion } from '../wasm/glassnet';

export function confusionMatrix({ counts }: Confusion, classes: string[]): TemplateResult {
  const cell = (count: number, right: boolean): TemplateResult =>
    html`<td class=${count === 0 ? 'none' : right ? 'right' : 'wrong'}>${count}</td>`;
  return html`<table class="confusion" aria-label="Confusion matrix">
    <thead>
      <tr>
        <th scope="col">is ↓ called →</th>
        ${classes.map((name, index) => html`<th scope="col" aria-label=${name} title=${name}>${marker(index)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${counts.map(
        (row, actual) => html`<tr>
          <th scope="row">${marker(actual)}${classes[actual]}</th>
          ${row.map((count, answered) => cell(count, answered === actual))}
        </tr>`,
      )}
    </tbody>
  </table>`;
}
