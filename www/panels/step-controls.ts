// Back, Step, Reset and a slider, for a lesson that goes in numbered steps.
import { html, type TemplateResult } from 'lit-html';
import { goToStep } from '../state/walkthrough';
import { rangeField } from '../view/fields';

/** `present` is asked again at a click, which may come before the next frame. */
export function stepControls(present: () => number, last: number): TemplateResult {
  const [index, move] = [present(), (by: number): void => goToStep(Math.min(present() + by, last))];
  return html`<div class="buttons">
      <button ?disabled=${index === 0} @click=${() => move(-1)}>Back</button>
      <button class="primary" ?disabled=${index === last} @click=${() => move(1)}>Step</button>
      <button @click=${() => goToStep(0)}>Reset</button>
    </div>
    <div class="control slider speed">
      <span class="name">Progress</span>
      ${rangeField('Progress', last + 1, index, `${index} of ${last}`, goToStep)}
      <span class="value">${index} of ${last}</span>
    </div>`;
}
