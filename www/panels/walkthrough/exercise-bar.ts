import { html, nothing, type TemplateResult } from 'lit-html';
import { replacePage } from '../../state/changes';
import { dealAgain, isPractice } from '../../state/practice';
import { state } from '../../state/store';
import { stepIndex } from '../../state/walkthrough';

import { sceneChoice } from '../scenes';
import { control } from '../settings';
import { stepControls } from '../step-controls';

export function exerciseBar(): TemplateResult {
  const { walkthrough } = state.page;
  if (!walkthrough) return html`${nothing}`;
  const [index, last] = [stepIndex(walkthrough), walkthrough.steps.length - 1];
  const carryOn = (): void =>
    replacePage({ ...state.page, options: { ...state.page.options, ...walkthrough.next, step: '0' } });
  return html`<div class="bar">
    ${stepControls(() => stepIndex(walkthrough), last)}
    ${control('rate')} ${control('momentum')}
    </div>
    <div class="extras">
      ${sceneChoice()} ${isPractice(state.page) ? html`<button @click=${dealAgain}>Deal again</button>` : nothing}
      ${control('activation')} ${control('output')}
    <button class="next" title="Start again from the updated weights, with these changes as the last ones"
      ?disabled=${index < last} @click=${carryOn}>Next update</button>
    </div>`;
}
