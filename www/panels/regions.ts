// What the network answers all over the plane, with points that can be added, removed and drawn.

import { html, nothing, type TemplateResult } from 'lit-html';
import { clearPoints } from '../state/commands';
import { edit } from '../state/engines/orders';
import { paceOf } from '../state/page/options';
import { want } from '../state/page/wants';
import { redraw, setting, state } from '../state/store';
import { type Surface, stroke } from '../view/canvas';
import { cursor } from '../view/cursor';
import { className } from '../view/format';
import { distance, reachOf, type Spot, sharesAt, spotOf, toValues } from '../view/geometry';
import { classLegend, hollowLegend, marker, rowAt, spotOfRow } from '../view/markers';
import { css, palette } from '../view/palette';
import { panel } from '../view/panel';
import { pressVerb } from '../view/screen';
import { stage } from '../view/stage';
import type { Frame, Snapshot } from '../wasm/glassnet';
import { axesChoice, undrawnRows } from './axes';
import { drawPlot } from './plot';
import { classIn, placeOn, plotTables } from './plot-tables';

let frame: Frame | undefined;
/** Where a drag on a curve has got to, and whether it has drawn anything. */
let pen: { spot: Spot; drawn: boolean } | undefined;

/** With a ring around the latest pattern, at speeds slow enough to follow it. */
export function drawRun(surface: Surface, { plot, latestRow }: Snapshot): Frame {
  const frame = drawPlot(surface, plot);
  if (latestRow !== undefined && paceOf(state.page.options).unit === 'pattern') {
    const { x, y } = spotOfRow(frame, plot.scatter, latestRow);
    surface.context.beginPath();
    surface.context.arc(x, y, 12, 0, 2 * Math.PI);
    stroke(surface.context, css(palette().ink), 2);
  }
  return frame;
}

/** A stray click must not change the user's own rows. */
const isDrawable = (): boolean => setting('data') !== 'own';

function add(frame: Frame, spot: Spot): void {
  const values = toValues(frame, spot);
  if (values) void edit('addPoint', values.x, values.y, state.page.brush);
  pen = { spot, drawn: false };
}

/** Tells whether there was a point within reach. */
function remove(frame: Frame, spot: Spot, reach: number): boolean {
  const scatter = state.page.snapshot?.plot.scatter;
  const row = scatter && rowAt(frame, scatter, spot, reach);
  if (row !== undefined) void edit('removePoint', row);
  return row !== undefined;
}

function addOrRemove(event: MouseEvent): void {
  const spot = spotOf(event);
  if (frame && !pen?.drawn && isDrawable() && !remove(frame, spot, reachOf(event))) add(frame, spot);
}

function putPenDown(event: PointerEvent): void {
  pen = state.page.snapshot?.plot.fit && isDrawable() ? { spot: spotOf(event), drawn: false } : undefined;
}

function drawTo(frame: Frame, spot: Spot): void {
  const [from, to] = [pen && toValues(frame, pen.spot), toValues(frame, spot)];
  if (from && to) void edit('sketch', from.x, from.y, to.x, to.y);
  pen = { spot, drawn: true };
}

function sketch(event: PointerEvent): void {
  const [spot, isCurve] = [spotOf(event), state.page.snapshot?.plot.fit];
  if (isCurve && pen && frame && event.buttons && distance(spot, pen.spot) >= 4) drawTo(frame, spot);
}

/** The place, and the network's answer there. */
export function describePlace(frame: Frame, spot: Spot): string {
  const [plot, shares] = [state.page.snapshot?.plot, sharesAt(frame, spot)];
  const answer = plot?.regions && plot.scatter.legend[classIn(plot.regions, shares) ?? 0];
  return plot ? `${placeOn(plot.plane, shares)}${answer ? `: ${className(answer)}` : ''}` : '';
}

function keyboard(isCurve: boolean): TemplateResult {
  return cursor({
    name: 'the plot',
    frame: () => frame,
    describe: describePlace,
    keys: {
      Enter: ['adds a point', add],
      Delete: ['removes the nearest', (frame, spot) => remove(frame, spot, Infinity)],
      ...(isCurve ? { L: ['draws a line from the last', drawTo] } : {}),
    },
  });
}

function legend(classes: string[]): TemplateResult {
  if (!isDrawable()) return classLegend(classes);
  const choose = (index: number): void => {
    state.page.brush = index;
    redraw();
  };
  return html`<div class="chips" role="group" aria-label="Class of new points">
    ${classes.map(
      (name, index) => html`<button aria-pressed=${index === state.page.brush} @click=${() => choose(index)}>
        ${marker(index)}${name}</button>`,
    )}
  </div>`;
}

function hint({ presented, scores, plot }: Snapshot): TemplateResult {
  if (presented > 0 && paceOf(state.page.options).unit === 'pattern') {
    return html`<div class="offers">
      <p>Pattern ${presented} of ${scores[0]?.rows} in this epoch</p>${hollowLegend(plot.scatter)}
    </div>`;
  }
  if (!isDrawable()) return html`${hollowLegend(plot.scatter)}`;
  return html`<div class="offers">
    <p>${plot.fit ? 'Drag to draw.' : `${pressVerb()} to add or remove.`}</p>
    ${hollowLegend(plot.scatter)}
    <button class="link" title="Remove all points" @click=${clearPoints}>Clear</button>
  </div>`;
}

export function regions(name?: string): TemplateResult {
  const { snapshot, options } = state.page;
  const title = snapshot?.plot.fit ? 'Fitted curve' : 'Decision regions';
  const isCurve = snapshot?.plot.fit !== undefined;
  want({ regions: true });
  return panel({
    name: 'plot',
    title: name ?? title,
    tools: snapshot ? legend(snapshot.plot.scatter.legend) : nothing,
    body: stage({
      label: title,
      subject: snapshot,
      inputs: [options],
      draw(surface, snapshot): void {
        frame = drawRun(surface, snapshot);
      },
      use: isDrawable() ? `drawable ${isCurve ? 'sketched' : ''}` : undefined,
      on: { click: addOrRemove, pointerdown: putPenDown, pointermove: sketch },
      overlay: isDrawable() ? keyboard(isCurve) : nothing,
    }),
    tables: () => snapshot && plotTables(snapshot.plot),
    foot:
      snapshot &&
      html`${axesChoice(snapshot.plot.plane, hollowLegend(snapshot.plot.scatter)) ?? hint(snapshot)}${undrawnRows(snapshot.plot.scatter)}`,
  });
}
