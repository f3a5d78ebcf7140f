import { html, nothing, type TemplateResult } from 'lit-html';
import { replacePage } from '../../state/changes';
import { dealAgain, isPractice, practiseThese } from '../../state/practice';
import { state } from '../../state/store';
import { stepIndex } from '../../state/walkthrough';
import { control } from '../settings';
import { stepControls } from '../step-controls';
import { strip } from '../strip';

export function exerciseBar(): TemplateResult {
  const { walkthrough } = state.page;
  if (!walkthrough) return html`${nothing}`;
  const [index, last] = [stepIndex(walkthrough), walkthrough.steps.length - 1];
  const carryOn = (): void =>
    replacePage({ ...state.page, options: { ...state.page.options, ...walkthrough.next, step: '0' } });
  return strip({
    bar: html`${stepControls(() => stepIndex(walkthrough), last)} ${control('rate')} ${control('momentum')}`,
    more: html`${isPractice(state.page) ? html`<button @click=${dealAgain}>Deal again</button>` : html`<button title="Work these numbers out yourself" @click=${practiseThese}>Check my answers</button>`}
      <button class="next" title="Start again from the updated weights, with these changes as the last ones"
        ?disabled=${index < last} @click=${carryOn}>Next update</button>`,
  });
}
