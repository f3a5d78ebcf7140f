// The error surface over two weights. A click starts a descent.
import { html, type TemplateResult } from 'lit-html';
import { changeOptions } from '../../state/changes';
import { numbersOf } from '../../state/options';
import { type Page, redraw, setting, state } from '../../state/store';
import { want } from '../../state/wants';
import { paint, type Surface, spotOf, toValues } from '../../view/canvas';
import { brief, counted } from '../../view/format';
import { lineKey, panel } from '../../view/panel';
import type { Frame, Landscape, Snapshot, SurfaceReport, Trail, WeightId } from '../../wasm/glassnet';
import { weightName, weightPicker } from '../network/weight-picker';
import { progress } from './progress';
import { drawContours, drawRelief, pathColour, type Scenery } from './surface-drawing';

const STEPS_A_SECOND = 60;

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

function startDescent(event: MouseEvent): void {
  const values = frame && toValues(frame, spotOf(event));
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
  return html`<li>${lineKey({ colour: pathColour(index) })}α = ${brief(momentum)}: ${end}</li>`;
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
  const above = (surface: Surface): void => {
    frame = scenery && drawContours(surface, scenery);
  };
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
    body: html`<div class="pair">
      <div class="stage"><canvas role="img" aria-label="Contours of the error. Click to start a descent" class="drawable"
        @click=${startDescent} ${paint(above, [report, scenery?.steps])}></canvas></div>
      <div class="stage"><canvas role="img" aria-label="The error surface in relief" class="turned"
        @pointerdown=${turnBy} @pointermove=${turnBy}
        ${paint((surface) => scenery && drawRelief(surface, scenery, turn), [report, scenery?.steps, turn])}></canvas></div>
    </div>`,
    foot: html`<div class="pickers">${picker(0, 'Across')} ${picker(1, 'Up')}</div>`,
  });
}

export function surface(): TemplateResult {
  return surfacePanel(false);
}

/** With a second descent that has no momentum. */
export function surfaceWithAndWithout(): TemplateResult {
  return surfacePanel(true);
}
