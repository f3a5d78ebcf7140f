// Back, Step, Reset and a slider, for a lesson that goes in numbered steps.

import { html, type TemplateResult } from 'lit-html';
import { goToStep } from '../state/walkthrough';
import { plainSlider } from './strip';

/**
 * `present` is asked again at a click, which may come before the next frame. Step keeps the focus at
 * the end, or one more Enter would go back.
 */
export function stepControls(present: () => number, last: number): TemplateResult {
  const [index, move] = [present(), (by: number): void => goToStep(Math.min(present() + by, last))];
  return html`<div class="buttons">
      <button ?disabled=${index === 0} @click=${() => move(-1)}>Back</button>
      <button class="primary" aria-disabled=${index === last} @click=${() => move(1)}>Step</button>
      <button @click=${() => goToStep(0)}>Reset</button>
    </div>
    ${plainSlider({ name: 'Progress', text: `${index} of ${last}` }, [index, last + 1], goToStep)}`;
}
