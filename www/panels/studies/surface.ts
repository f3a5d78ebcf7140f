// The error surface over two weights. A click starts a descent.

import { html, type TemplateResult } from 'lit-html';
import { changeOptions } from '../../state/changes';
import { numbersOf } from '../../state/page/options';
import { want } from '../../state/page/wants';
import { type Page, redraw, setting, state } from '../../state/store';
import { cursor } from '../../view/cursor';
import { rangeField } from '../../view/fields';
import { brief, counted } from '../../view/format';
import { cellAt, type Spot, sharesAt, spotOf, toValues } from '../../view/geometry';
import { markKey } from '../../view/markers';
import { palette } from '../../view/palette';
import { lineKey, panel } from '../../view/panel';
import { stage } from '../../view/stage';
import { type Table, tableOf } from '../../view/tables';
import type { Frame, Landscape, Snapshot, SurfaceReport, Trail, WeightId } from '../../wasm/glassnet';
import { weightName, weightPicker } from '../network/weight-picker';
import { gridTable, placeOn } from '../plot-tables';
import { progress } from './progress';
import { drawContours, drawRelief, pathColour, planeOf, type Scenery } from './surface-drawing';

const STEPS_A_SECOND = 60;
const PLUS = 'M-1.4-.2h2.8v.4h-2.8zM-.2-1.4h.4v2.8h-.4z';
const STOPS_A_TURN = 24;
const TURN_STOP = (2 * Math.PI) / STOPS_A_TURN;

/** Shown while the next one is computed. */
const lastLandscapes = new WeakMap<Page, Landscape>();
let frame: Frame | undefined;
let clickedAt = Number.NEGATIVE_INFINITY;
let turn = -0.6;
let turningFrom = 0;

/** A link names a weight by its layer and unit, from 1, and its input, where 0 is the bias. */
function chosenWeights(): [WeightId, WeightId] | undefined {
  const [first, second] = state.page.options.pair.split(';').map((text) => {
    const [layer = 0, unit = 0, input = 0] = numbersOf(text);
    return { layer: layer - 1, unit: unit - 1, input };
  });
  return first && second ? [first, second] : undefined;
}

function choose(weights: WeightId[]): void {
  changeOptions({ pair: weights.map((id) => [id.layer + 1, id.unit + 1, id.input]).join(';'), from: '' });
}

function startDescent(frame: Frame, spot: Spot): void {
  const values = toValues(frame, spot);
  if (!values) return;
  clickedAt = matchMedia('(prefers-reduced-motion)').matches ? clickedAt : performance.now();
  changeOptions({ from: `${values.x.toFixed(2)},${values.y.toFixed(2)}` });
}

function turnBy(event: PointerEvent): void {
  if (event.type === 'pointermove' && event.buttons) turn += (event.clientX - turningFrom) / 100;
  turningFrom = event.clientX;
  redraw();
}

function sceneryOf(
  snapshot: Snapshot,
  { landscape, paths, position, weights }: SurfaceReport,
): Scenery | undefined {
  if (landscape) lastLandscapes.set(state.page, landscape);
  const shown = lastLandscapes.get(state.page);
  const longest = Math.max(0, ...paths.map(({ points }) => points.length / 3));
  const steps = Math.min(Math.floor(((performance.now() - clickedAt) * STEPS_A_SECOND) / 1000), longest);
  if (steps < longest) redraw();
  const names = weights.map((id) => weightName(snapshot, id)) as [string, string];
  return shown && { landscape: shown, paths, steps, position, names };
}

function outcome({ momentum, points, arrival, diverged }: Trail, index: number): TemplateResult {
  const unfinished = `error ${brief(points.at(-1))} after ${counted(points.length / 3 - 1, 'step')}`;
  const end = diverged
    ? 'diverges'
    : arrival === undefined
      ? unfinished
      : `at the bottom in ${counted(arrival, 'step')}`;
  return html`<li>${lineKey({ colour: pathColour(index), dashed: index > 0 })}α = ${brief(momentum)}: ${end}</li>`;
}

function errorAt({ landscape: { side, heights, lowest, highest } }: Scenery, shares: Spot): string {
  return brief(lowest + (highest - lowest) * (heights[cellAt(side, shares)] ?? 0));
}

function tablesOf(scenery: Scenery): Table[] {
  const descents = scenery.paths.map(({ momentum, points }) => {
    const steps = Array.from({ length: points.length / 3 }, (_, step) => [
      step,
      ...points.subarray(3 * step, 3 * step + 3),
    ]);
    return tableOf(
      `Descent with α = ${brief(momentum)}`,
      ['step', ...scenery.names, 'error'],
      steps,
      (step) => step.map(brief),
    );
  });
  return [gridTable('Error', planeOf(scenery), (shares) => errorAt(scenery, shares)), ...descents];
}

function contours(scenery: Scenery | undefined, report: SurfaceReport | undefined): TemplateResult {
  const describe = (frame: Frame, spot: Spot): string =>
    scenery
      ? `${placeOn(planeOf(scenery), sharesAt(frame, spot))}: error ${errorAt(scenery, sharesAt(frame, spot))}`
      : '';
  return stage({
    label: 'Contours of the error',
    subject: scenery && report,
    inputs: [scenery?.steps],
    draw(surface): void {
      frame = scenery && drawContours(surface, scenery);
    },
    use: 'drawable',
    on: { click: (event) => frame && startDescent(frame, spotOf(event)) },
    overlay: cursor({
      name: 'the contours',
      frame: () => frame,
      describe,
      keys: { Enter: ['starts a descent', startDescent] },
    }),
  });
}

function relief(scenery: Scenery | undefined, report: SurfaceReport | undefined): TemplateResult {
  const stop = ((Math.round(turn / TURN_STOP) % STOPS_A_TURN) + STOPS_A_TURN) % STOPS_A_TURN;
  const turnTo = (stop: number): void => {
    turn = stop * TURN_STOP;
    redraw();
  };
  return stage({
    label: 'The error surface in relief',
    subject: scenery && report,
    inputs: [scenery?.steps, turn],
    draw: (surface) => scenery && drawRelief(surface, scenery, turn),
    use: 'turned',
    on: { pointerdown: turnBy, pointermove: turnBy },
    overlay: html`<span class="keyed">${rangeField('Turn', STOPS_A_TURN, stop, `${(360 / STOPS_A_TURN) * stop}°`, turnTo)}</span>`,
  });
}

function surfacePanel(plainToo: boolean): TemplateResult {
  const { snapshot, options } = state.page;
  const [[reach], [a, b]] = [numbersOf(options.reach), numbersOf(options.from)];
  const from: [number, number] | undefined = a === undefined || b === undefined ? undefined : [a, b];
  want({
    studies: {
      surface: { weights: chosenWeights(), reach, from, plainToo: plainToo && setting('momentum') !== '0' },
    },
  });

  const report = snapshot?.studies.surface;
  const scenery = snapshot && report && sceneryOf(snapshot, report);
  const picker = (axis: 0 | 1, name: string): unknown =>
    snapshot &&
    report &&
    html`<div class="inspector">${name}
      ${weightPicker(snapshot, report.weights[axis], (id) => choose(report.weights.with(axis, id)), `${name}: `)}
    </div>`;
  const done = (report?.progress ?? 0) >= 1;
  return panel({
    name: 'surface',
    title: 'Error surface',
    tools:
      done || state.running
        ? html`<ul class="legend">${report?.paths.map(outcome)}</ul>`
        : progress(report?.progress),
    body: html`<div class="pair">${contours(scenery, report)} ${relief(scenery, report)}</div>`,
    tables: () => scenery && tablesOf(scenery),
    foot: html`<div class="pickers">${picker(0, 'Across')} ${picker(1, 'Up')}</div>
      <div class="offers">
        <ul class="legend"><li>${markKey(PLUS, palette().ink)}the network’s weights now</li></ul>
        <p>Drag the relief to turn it.</p>
      </div>`,
  });
}

export function surface(): TemplateResult {
  return surfacePanel(false);
}

/** With a second descent that has no momentum. */
export function surfaceWithAndWithout(): TemplateResult {
  return surfacePanel(true);
}
