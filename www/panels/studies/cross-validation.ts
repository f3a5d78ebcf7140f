// The folds, and the k-fold error against the number of hidden units.

import { html, nothing, type TemplateResult } from 'lit-html';
import { changeOptions } from '../../state/changes';
import { want } from '../../state/page/wants';
import { state } from '../../state/store';
import type { Surface } from '../../view/canvas';
import { chart } from '../../view/chart';
import { stepper } from '../../view/fields';
import { counted, percent, steady, whole } from '../../view/format';
import { classColour, palette } from '../../view/palette';
import { lineKey, panel } from '../../view/panel';
import { picture } from '../../view/stage';
import { tableOf } from '../../view/tables';
import type { CrossValidationReport, Series, SizeResult } from '../../wasm/glassnet';
import { errorName } from '../error-chart';
import { progress } from './progress';

function studied(): CrossValidationReport | undefined {
  want({ studies: { crossValidation: Number(state.page.options.folds) } });
  return state.page.snapshot?.studies.crossValidation;
}

function draw(surface: Surface, { results, sizes, verdict }: CrossValidationReport): void {
  const line = (colour: Series['colour'], error: (size: SizeResult) => number): Series => ({
    points: Float64Array.from(results.flatMap((size) => [size.units, error(size)])),
    colour,
    width: 2,
  });
  const spread = ({ units, validation, spread }: SizeResult): Series => ({
    points: Float64Array.of(units, Math.max(validation - spread, 0), units, validation + spread),
    colour: classColour(3),
    width: 1.25,
  });
  chart(surface, {
    x: { title: 'neurons in each hidden layer', range: [0, (sizes.at(-1) ?? 0) + 1] },
    y: { title: errorName(), log: true },
    series: [
      ...results.map(spread),
      line(palette().ink, (size) => size.training),
      { ...line(classColour(3), (size) => size.validation), dot: 2.75 },
    ],
    flags: verdict ? [{ x: verdict[0], label: 'winner' }] : [],
    grid: true,
  });
}

function conclusion({ verdict, results, epochs }: CrossValidationReport): TemplateResult {
  if (!verdict) return html`<p>Each size is trained once for each fold, for ${epochs} epochs.</p>`;
  const [units, { error, confusion, rows }] = verdict;
  const best = results.find((size) => size.units === units);
  const tested = rows
    ? html`Trained on all folds and scored once on the ${rows} test rows:
        <b>${steady(error)}</b>${confusion ? `, ${percent(confusion.accuracy)} right` : ''}.`
    : 'Hold out test rows to score it.';
  return html`<p>Winner: <b>${counted(units, 'neuron')}</b>, ${steady(best?.validation)} ± ${steady(best?.spread)}. ${tested}</p>`;
}

function foldCount(): TemplateResult {
  const choose = (folds: number): void => changeOptions({ folds: String(folds) });
  return html`<span class="counter">Folds ${stepper('Folds', 'a fold', [2, Number(state.page.options.folds), 10], choose)}</span>`;
}

export function crossValidation(): TemplateResult {
  const study = studied();
  return panel({
    name: 'cross-validation',
    title: 'Cross-validation',
    tools: html`${progress(study?.progress)} ${foldCount()}`,
    body: html`<ul class="legend">
        <li>${lineKey({ colour: palette().ink })}training</li>
        <li>${lineKey({ colour: classColour(3), beaded: true })}fold left out, ± its spread</li>
      </ul>
      ${picture('Cross-validated error against hidden units', study, draw)}`,
    tables: () =>
      study && [
        tableOf(
          `The ${errorName()}`,
          ['neurons', 'training', 'fold left out', 'spread'],
          study.results,
          (size) => [
            whole(size.units),
            ...[size.training, size.validation, size.spread].map((error) => steady(error)),
          ],
        ),
      ],
    foot: study && conclusion(study),
  });
}

export function folds(): TemplateResult {
  const { folds = [], testRows = 0, presentFold } = studied() ?? {};
  const part = (role: string, rows: number): unknown =>
    rows ? html`<span class=${role} style="flex: ${rows}">${rows}</span>` : nothing;
  const round = (
    _: number,
    left: number,
  ): TemplateResult => html`<div class=${left === presentFold ? 'present' : ''}>
    ${folds.map((rows, fold) => part(fold === left ? 'validation' : 'training', rows))} ${part('test', testRows)}
  </div>`;
  return panel({
    name: 'folds',
    title: 'The folds',
    tools: html`<ul class="legend">
      <li><span class="swatch training"></span>train</li>
      <li><span class="swatch validation"></span>validate</li>
      <li><span class="swatch test"></span>test, untouched</li>
    </ul>`,
    body: html`<div class="rounds" role="img" aria-label="${folds.length} rounds, each with another fold left out. Rows in the folds: ${folds.join(', ')}. Test rows: ${testRows}.">
      ${folds.map(round)}
    </div>`,
  });
}
