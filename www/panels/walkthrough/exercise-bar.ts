import { html, nothing, type TemplateResult } from 'lit-html';
import { replacePage } from '../../state/changes';
import { dealAgain, isPractice } from '../../state/practice';
import { state } from '../../state/store';
import { goToStep, stepIndex } from '../../state/walkthrough';
import { rangeField } from '../../view/fields';
import { sceneChoice } from '../scenes';
import { control } from '../settings';

export function exerciseBar(): TemplateResult {
  const { walkthrough } = state.page;
  if (!walkthrough) return html`${nothing}`;
  const [index, last] = [stepIndex(walkthrough), walkthrough.steps.length - 1];
  const carryOn = (): void =>
    replacePage({ ...state.page, options: { ...state.page.options, ...walkthrough.next, step: '0' } });
  // From the state at the time of the click, which may come before the next frame.
  const move = (by: number): void => goToStep(Math.min(stepIndex(walkthrough) + by, last));
  return html`<div class="bar"><div class="buttons">
      <button ?disabled=${index === 0} @click=${() => move(-1)}>Back</button>
      <button class="primary" ?disabled=${index === last} @click=${() => move(1)}>Step</button>
      <button @click=${() => goToStep(0)}>Reset</button>
    </div>
    <div class="control slider speed">
      <span class="name">Progress</span>
      ${rangeField('Progress', last + 1, index, `${index} of ${last}`, goToStep)}
      <span class="value">${index} of ${last}</span>
    </div>
    ${control('rate')} ${control('momentum')}
    </div>
    <div class="extras">
      ${sceneChoice()} ${isPractice(state.page) ? html`<button @click=${dealAgain}>Deal again</button>` : nothing}
      ${control('activation')} ${control('output')}
    <button class="next" title="Start again from the updated weights, with these changes as the last ones"
      ?disabled=${index < last} @click=${carryOn}>Next update</button>
    </div>`;
}
