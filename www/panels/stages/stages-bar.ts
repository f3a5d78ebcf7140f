// Back and Step, and what the stage on show has set.
import { html, type TemplateResult } from 'lit-html';
import { presentStage } from '../../state/stages';
import { setting, state } from '../../state/store';
import { goToStep } from '../../state/walkthrough';
import { rangeField } from '../../view/fields';
import { brief, steady } from '../../view/format';
import { readout } from '../../view/panel';
import { control } from '../settings';

export function stagesBar(): TemplateResult {
  const { stages, lesson } = state.page;
  const last = Math.max((stages?.stages.length ?? 0) - 1, 0);
  // From the link, which is ahead of the picture while the worker draws.
  const present = (): number => Math.min(Number(state.page.options.step), last);
  const move = (by: number): void => goToStep(Math.min(present() + by, last));
  const [index, stage] = [present(), presentStage(stages)];
  return html`<div class="bar">
      <div class="buttons">
        <button ?disabled=${index === 0} @click=${() => move(-1)}>Back</button>
        <button class="primary" ?disabled=${index === last} @click=${() => move(1)}>Step</button>
        <button @click=${() => goToStep(0)}>Reset</button>
      </div>
      <div class="control slider speed">
        <span class="name">Progress</span>
        ${rangeField('Progress', last + 1, index, `${index} of ${last}`, goToStep)}
        <span class="value">${index} of ${last}</span>
      </div>
      ${control('coverage')}
      <div class="readouts">
        ${readout('λ₁', brief(stage?.decay))} ${readout('λ₂', brief(stage?.wells))} ${readout('T', brief(stage?.slope))}
        ${setting('growing') === 'a' ? readout('a', brief(stage?.outerWell)) : undefined}
        ${readout('Unit’s error', steady(stage?.error))}
      </div>
    </div>
    <div class="extras">${lesson.controls?.map(control)}</div>`;
}
