// Back and Step, and what the stage on show has set.

import { html, type TemplateResult } from 'lit-html';
import { presentStage } from '../../state/engines/stages';
import { setting, state } from '../../state/store';
import { brief, steady } from '../../view/format';
import { readout } from '../../view/panel';
import { control } from '../settings';
import { stepControls } from '../step-controls';
import { strip } from '../strip';

export function stagesBar(): TemplateResult {
  const { stages } = state.page;
  const last = Math.max((stages?.stages.length ?? 0) - 1, 0);
  // From the link, which is ahead of the picture while the worker draws.
  const present = (): number => Math.min(Number(state.page.options.step), last);
  const stage = presentStage(stages);
  return strip({
    bar: html`${stepControls(present, last)} ${control('coverage')}`,
    readouts: html`${readout('λ₁', brief(stage?.decay))} ${readout('λ₂', brief(stage?.wells))} ${readout('T', brief(stage?.slope))}
      ${setting('growing') === 'a' ? readout('a', brief(stage?.outerWell)) : undefined}
      ${readout('Unit’s error', steady(stage?.error))}`,
  });
}
