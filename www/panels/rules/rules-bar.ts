// Find rules, the progress, the figures that matter most, and the two sliders.

import { html, type TemplateResult } from 'lit-html';
import { changeOptions } from '../../state/changes';
import { benchOf } from '../../state/page/bench';
import { cautionStep, chooseCaution, findRules } from '../../state/rules';
import { state } from '../../state/store';
import { announceResult } from '../../view/announcer';
import { counted, percent, whole } from '../../view/format';
import { readout } from '../../view/panel';
import type { Shown, Task } from '../../wasm/glassnet';
import { plainSlider, strip } from '../strip';
import { progress } from '../studies/progress';

const TASKS: Record<Task, string> = {
  search: 'Searching',
  caution: 'Tightening',
  equivalents: 'Seeking others',
  validation: 'Cross-validating',
  baseline: 'Training an MLP',
  sums: 'Trying sums',
};
/** In per cent of a column's standard deviation. */
const UNCERTAINTY_STEP = 2;
const MOST_UNCERTAINTY = 50;

function caution(): TemplateResult {
  const [cautions = [0], step] = [state.page.rules?.cautions, cautionStep(state.page)];
  const text = step ? `γ = ${cautions[step]}` : 'off';

  const help =
    'Trades errors for rejections: a wrong answer costs γ right ones, and no answer costs nothing.';
  return plainSlider({ name: 'Caution', help, text }, [step, cautions.length], chooseCaution);
}

function uncertainty(): TemplateResult {
  const value = Number(state.page.options.uncertainty);
  const text = value ? `${value}% of σ` : 'off';
  const change = (step: number): void =>
    changeOptions({ uncertainty: String(step * UNCERTAINTY_STEP || '') });
  const stops = MOST_UNCERTAINTY / UNCERTAINTY_STEP + 1;
  const help = 'The fuzzy reading: each number may be off by this share of its column’s standard deviation.';
  return plainSlider({ name: 'Uncertainty', help, text }, [value / UNCERTAINTY_STEP, stops], change);
}

function result({ rules, conditions, score }: Shown): string {
  const right = percent(score.confusion.reliability);
  return `${counted(rules.length, 'rule')} with ${counted(conditions, 'condition')}, ${right} right in training.`;
}

function note(): string {
  const { found, shown, table } = state.page.rules ?? {};
  if (!shown) return 'A network grows, its weights become 0 or ±1, and it is read as rules.';
  if (shown.isOwn) return 'Your own rules are measured on the training rows.';
  if (found?.unvalidated) return found.unvalidated;
  if (shown.score.confusion.rejections) return 'Accuracy is of the rows that get an answer.';
  if (table?.groupedBy) return `Rows of one ${table.groupedBy} stay in one fold.`;
  return 'Cross-validation tells how new rows would fare.';
}

export function rulesBar(): TemplateResult {
  const { rules } = state.page;
  const [{ status }, { found, shown }] = [benchOf(), rules ?? {}];
  const rejections = shown?.score.confusion.rejections;
  announceResult(shown ? result(shown) : '');
  return strip({
    bar: html`<div class="buttons"><button class="primary" @click=${findRules}>Find rules</button></div>
      <p class="note ${status ? 'working' : ''}">${status ? html`${TASKS[status.task]} ${progress(Math.min(status.share, 0.99))}` : note()}</p>`,
    readouts: html`${readout('Conditions', whole(shown?.conditions))}
      ${readout('Cross-validated', percent(shown?.unseen?.reliability))}
      ${readout('Training accuracy', percent(shown?.score.confusion.reliability))}
      ${rejections ? readout('No answer', percent(rejections)) : readout('Guessing', percent(found?.sets[0]?.training.accuracy))}
      ${readout('Ordinary MLP', percent(found?.mlp?.accuracy))}`,
    sliders: { caution, uncertainty },
  });
}
