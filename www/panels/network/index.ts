// The network panel.

import { html, nothing, type TemplateResult } from 'lit-html';
import { want } from '../../state/page/wants';
import { redraw, state } from '../../state/store';
import type { Surface } from '../../view/canvas';
import { steady } from '../../view/format';
import { reachOf, type Spot, spotOf } from '../../view/geometry';
import { icon } from '../../view/icons';
import { palette } from '../../view/palette';
import { lineKey, panel } from '../../view/panel';
import { stage } from '../../view/stage';
import { type Table, tableOf } from '../../view/tables';
import type { DiagramLayer, Snapshot } from '../../wasm/glassnet';
import { settingNamed } from '../settings';
import { drawNetwork } from './drawing';
import { inspector, select } from './inspector';
import { type Layout, layOut, sameWeight, weightAt } from './layout';
import { type Limits, layerStepper, unitSteppers } from './shape';
import { layerName, unitName } from './weight-picker';

/** The least height of a unit with its gap. A layer with more units than fit is shown in part. */
const LEAST_PITCH = 24;
const MOST_SHOWN = 16;

let size = { width: 0, height: 0 };
let pointer: Spot | undefined;

function layoutOf(snapshot: Snapshot | undefined): Layout | undefined {
  return snapshot?.diagram && layOut(snapshot.diagram, size.width, size.height);
}

function draw(surface: Surface, snapshot: Snapshot): void {
  const { page } = state;
  size = surface;
  const fits = Math.min(Math.max(Math.floor(surface.height / LEAST_PITCH), 4), MOST_SHOWN);
  if (fits !== page.window.size) {
    page.window = { ...page.window, size: fits };
    redraw();
  }
  const layout = layoutOf(snapshot);
  if (!layout || !snapshot.diagram) return;
  drawNetwork(surface, snapshot.diagram, layout, {
    nameOf: (stage, unit) => unitName(snapshot, stage, unit),
    lit: [page.selected, pointer && weightAt(layout, pointer)?.id],
    isStill: !state.running,
  });
}

function tooltip(snapshot: Snapshot | undefined): unknown {
  const layout = pointer && layoutOf(snapshot);
  const weight = pointer && layout && weightAt(layout, pointer);
  if (!pointer || !weight) return nothing;
  return html`<div class="tooltip" role="tooltip" style="left: ${pointer.x}px; top: ${pointer.y}px">
    ${weight.id.input ? 'weight' : 'bias'} <b>${steady(weight.value)}</b>
  </div>`;
}

function pager({ first, shown, units }: DiagramLayer, stage: number, layers: DiagramLayer[]): TemplateResult {
  const scroll = (by: number): void => {
    const firsts = layers.map((layer) => layer.first).with(stage, Math.max(first + by, 0));
    state.page.window = { ...state.page.window, first: firsts };
    redraw();
  };
  if (shown === units) return html`<span></span>`;
  return html`<span class="pager">
    <button class="quiet" aria-label="Earlier neurons of layer ${stage}" ?disabled=${first === 0}
      @click=${() => scroll(-shown)}>${icon('up')}</button>
    <span>${first + 1}–${first + shown}</span>
    <button class="quiet" aria-label="Later neurons of layer ${stage}" ?disabled=${first + shown === units}
      @click=${() => scroll(shown)}>${icon('down')}</button>
  </span>`;
}

function signLegend(): TemplateResult {
  const { positive, negative } = palette();
  return html`<ul class="legend" aria-label="Signs of weights">
    <li>${lineKey({ colour: positive })}+</li><li>${lineKey({ colour: negative, dashed: true })}−</li>
  </ul>`;
}

function weightsTable(snapshot: Snapshot): Table {
  const { units = [], edges = [] } = layoutOf(snapshot) ?? {};
  const weights = [...units.flatMap(({ bias }) => bias ?? []), ...edges];
  weights.sort(({ id: a }, { id: b }) => a.layer - b.layer || a.unit - b.unit || a.input - b.input);
  return tableOf(
    'Weights of the neurons in view',
    ['layer', 'from', 'to', 'weight'],
    weights,
    ({ id, value }) => [
      layerName(id.layer, snapshot.sizes.length - 1),
      id.input ? unitName(snapshot, id.layer, id.input - 1) : 'bias',
      unitName(snapshot, id.layer + 1, id.unit),
      `${steady(value)}${snapshot.diagram?.frozen.some((frozen) => sameWeight(frozen, id)) ? ', frozen' : ''}`,
    ],
  );
}

function point(event?: PointerEvent): void {
  pointer = event?.pointerType === 'mouse' ? spotOf(event) : undefined;
  redraw();
}

export function network(): TemplateResult {
  const { snapshot, selected } = state.page;
  const limits = settingNamed('hidden').control as Limits;
  const layers = snapshot?.diagram?.layers ?? [];
  want({ window: state.page.window, selected });
  const pick = (event: MouseEvent): void => {
    const layout = layoutOf(snapshot);
    select(layout && weightAt(layout, spotOf(event), reachOf(event))?.id);
  };
  return panel({
    name: 'network',
    title: 'Network',
    tools: html`${signLegend()} ${layerStepper(limits)}`,
    body: html`<div class="columns">
        <span>inputs</span>${unitSteppers(limits).map((stepper) => html`<span>${stepper}</span>`)}<span>outputs</span>
      </div>
      ${stage({
        label: `Network of ${snapshot?.sizes.join('-') ?? ''} units`,
        subject: snapshot,
        inputs: [selected, pointer],
        draw,
        on: { click: pick, pointermove: point, pointerleave: () => point() },
        overlay: tooltip(snapshot),
      })}
      ${layers.some((layer) => layer.shown < layer.units) ? html`<div class="columns">${layers.map(pager)}</div>` : nothing}`,
    tables: () => snapshot && [weightsTable(snapshot)],
    foot: snapshot && inspector(snapshot),
  });
}
