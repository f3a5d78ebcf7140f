// Find rules, the progress, the figures that matter most, and the two sliders.
import { html, nothing, type TemplateResult } from 'lit-html';
import { changeOptions } from '../../state/changes';
import { benchOf, cautionStep, chooseCaution, findRules } from '../../state/rules';
import { state } from '../../state/store';
import { rangeField } from '../../view/fields';
import { percent, whole } from '../../view/format';
import { readout } from '../../view/panel';
import type { Task } from '../../wasm/glassnet';
import { sceneChoice } from '../scenes';
import { control } from '../settings';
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

function slider(name: string, help: string, text: string, field: TemplateResult): TemplateResult {
  return html`<div class="control slider reading" title=${help}>
    <span class="name">${name}</span>${field}<span class="value">${text}</span>
  </div>`;
}

function caution(): TemplateResult {
  const [cautions = [0], step] = [state.page.rules?.cautions, cautionStep(state.page)];
  const text = step ? `γ = ${cautions[step]}` : 'off';

  const help =
    'Trades errors for rejections: a wrong answer costs γ right ones, and no answer costs nothing.';
  return slider('Caution', help, text, rangeField('Caution', cautions.length, step, text, chooseCaution));
}

function uncertainty(): TemplateResult {
  const value = Number(state.page.options.uncertainty);
  const text = value ? `${value}% of σ` : 'off';
  const change = (step: number): void =>
    changeOptions({ uncertainty: String(step * UNCERTAINTY_STEP || '') });
  const stops = MOST_UNCERTAINTY / UNCERTAINTY_STEP + 1;
  const help = 'The fuzzy reading: each number may be off by this share of its column’s standard deviation.';
  return slider(
    'Uncertainty',
    help,
    text,
    rangeField('Uncertainty', stops, value / UNCERTAINTY_STEP, text, change),
  );
}

const SLIDERS: Record<string, () => TemplateResult> = { caution, uncertainty };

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
  const { rules, lesson, scene } = state.page;
  const [{ status }, { found, shown }] = [benchOf(), rules ?? {}];
  const controls = scene?.controls ?? lesson.controls ?? [];
  const rejections = shown?.score.confusion.rejections;
  return html`<div class="bar">
      <div class="buttons"><button class="primary" @click=${findRules}>Find rules</button></div>
      ${
        status
          ? html`<p class="aside working">${TASKS[status.task]} ${progress(Math.min(status.share, 0.99))}</p>`
          : html`<p class="aside">${note()}</p>`
      }
      <div class="readouts verdicts">
        ${readout('Conditions', whole(shown?.conditions))}
        ${readout('Cross-validated', percent(shown?.unseen?.reliability))}
        ${readout('Training accuracy', percent(shown?.score.confusion.reliability))}
        ${rejections ? readout('No answer', percent(rejections)) : readout('Guessing', percent(found?.sets[0]?.training.accuracy))}
        ${readout('Ordinary MLP', percent(found?.mlp?.accuracy))}
      </div>
    </div>
    ${
      controls.length || lesson.scenes
        ? html`<div class="extras">${sceneChoice()} ${controls.map((key) => SLIDERS[key]?.() ?? control(key))}</div>`
        : nothing
    }`;
}
