// The unit of the stage on show: its L-units with their weights, its region, and its error so far.

import { html, nothing, type TemplateResult } from 'lit-html';
import { presentStage } from '../../state/engines/stages';
import { state } from '../../state/store';
import type { Surface } from '../../view/canvas';
import { chart } from '../../view/chart';
import { brief, steady } from '../../view/format';
import { cellAt, type Spot } from '../../view/geometry';
import { classLegend, hollowLegend } from '../../view/markers';
import { classColour } from '../../view/palette';
import { panel } from '../../view/panel';
import { picture } from '../../view/stage';
import { type Table, tableOf } from '../../view/tables';
import type { LUnitCurve, Regions, Shape, StagesSnapshot } from '../../wasm/glassnet';
import { axesChoice } from '../axes';
import { drawPlot } from '../plot';
import { classIn, plotTables } from '../plot-tables';

const SHAPES: Shape[] = ['window', 'complement', 'above', 'below'];
/** Errors under this are drawn at it, since the axis runs by ratios. */
const LEAST_ERROR = 1e-5;

function lUnit(unit: LUnitCurve | undefined, largest: number): TemplateResult {
  if (!unit) return html`<td class="gone">–</td>`;
  const outline = [...unit.truths].map((truth, step) => `${step},${1 - truth}`).join(' ');
  const last = unit.truths.length - 1;
  return html`<td><div>
    <svg aria-hidden="true" viewBox="0 -0.05 ${last} 1.1" preserveAspectRatio="none"
      style="opacity: ${0.15 + (0.85 * unit.weight) / largest}">
      <polygon points="0,1 ${outline} ${last},1"></polygon><polyline points=${outline}></polyline>
    </svg>
    <span>${unit.weight.toFixed(2)}</span>
  </div></td>`;
}

export function stageUnits(): TemplateResult {
  const { stages } = state.page;
  const [units, inputs] = [stages?.picture?.lUnits ?? [], stages?.picture?.plot.plane.inputs ?? []];
  const largest = Math.max(...units.map((unit) => unit.weight), 0.5);
  const cell = (column: number, shape: Shape): TemplateResult =>
    lUnit(
      units.find((unit) => unit.column === column && unit.shape === shape),
      largest,
    );
  return panel({
    name: 'l-units',
    title: presentStage(stages)?.kind === 'finish' ? 'The last unit’s L-units' : 'L-units and their weights',
    body: html`<table>
      <thead><tr><td></td>${SHAPES.map((shape) => html`<th scope="col">${shape}</th>`)}</tr></thead>
      <tbody>
        ${inputs.map((name, column) => html`<tr><th scope="row">${name}</th>${SHAPES.map((shape) => cell(column, shape))}</tr>`)}
      </tbody>
    </table>`,
    foot: html`<p>Curves span each column’s range. A dash is pruned or merged.</p>`,
  });
}

/** A unit's region has its class everywhere, and its output as the lead. */
function firedAt(regions: Regions, shares: Spot): number | undefined {
  return (regions.leads[cellAt(regions.side, shares)] ?? 0) > 127 ? classIn(regions, shares) : undefined;
}

export function stageRegion(): TemplateResult {
  const { stages } = state.page;
  const plot = stages?.picture?.plot;
  const title = presentStage(stages)?.kind === 'finish' ? 'The answers' : 'Where it fires';
  return panel({
    name: 'plot',
    title,
    tools: classLegend(plot?.scatter.legend),
    body: picture(title, plot, (surface, plot) => drawPlot(surface, plot, firedAt)),
    tables: () => plot && plotTables(plot, firedAt),
    foot: plot ? axesChoice(plot.plane, hollowLegend(plot.scatter, 'already decided')) : nothing,
  });
}

function drawErrors(surface: Surface, { stages, step, picture }: StagesSnapshot): void {
  const units: { points: number[]; class: number }[] = [];
  for (const [place, stage] of stages.slice(0, step + 1).entries()) {
    if (stage.kind === 'start') units.push({ points: [], class: stage.class });
    if (stage.kind !== 'finish') units.at(-1)?.points.push(place, Math.max(stage.error, LEAST_ERROR));
  }
  chart(surface, {
    x: { title: 'stage', range: [0, Math.max(stages.length - 1, 1)] },
    y: { title: 'error', range: [LEAST_ERROR / 2, 1], log: true },
    series: units.map((unit) => ({
      points: Float64Array.from(unit.points),
      colour: classColour(unit.class),
      width: 2,
      dot: 2,
    })),
    flags: units.map(({ points: [x = 0], class: index }) => ({
      x,
      label: picture?.plot.scatter.legend[index] ?? '',
    })),
    grid: true,
  });
}

function errorsTable({ stages, step, picture }: StagesSnapshot): Table {
  const trained = stages.slice(0, step + 1).filter(({ kind }) => kind !== 'finish');
  return tableOf('Stages so far', ['stage', 'class', 'error'], trained, (stage, place) => [
    String(place),
    picture?.plot.scatter.legend[stage.class] ?? '',
    brief(stage.error),
  ]);
}

export function stageErrors(): TemplateResult {
  const { stages } = state.page;
  const label = `Each unit’s error, now ${steady(presentStage(stages)?.error)}`;
  return panel({
    name: 'stage-errors',
    title: 'Each unit’s error',
    body: picture(label, stages, drawErrors),
    tables: () => stages && [errorsTable(stages)],
  });
}
