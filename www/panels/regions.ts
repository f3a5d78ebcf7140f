// What the network answers all over the plane, with points that can be added, removed and drawn.
import { html, nothing, type TemplateResult } from 'lit-html';
import { paceOf } from '../state/options';
import { clearPoints, edit } from '../state/run';
import { redraw, setting, state } from '../state/store';
import { want } from '../state/wants';
import { distance, paint, type Spot, type Surface, spotOf, stroke, toValues } from '../view/canvas';
import { classLegend, marker, rowAt, spotOfRow } from '../view/markers';
import { css, palette } from '../view/palette';
import { panel } from '../view/panel';
import type { Frame, Snapshot } from '../wasm/glassnet';
import { axesChoice, undrawnRows } from './axes';
import { drawPlot } from './plot';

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

function addOrRemove(event: MouseEvent): void {
  const { page } = state;
  const [plot, scatter, spot] = [frame, page.snapshot?.plot.scatter, spotOf(event)];
  if (!plot || !scatter || pen?.drawn || !isDrawable()) return;
  const row = rowAt(plot, scatter, spot);
  const values = toValues(plot, spot);
  if (row !== undefined) void edit('removePoint', row);
  else if (values) void edit('addPoint', values.x, values.y, page.brush);
}

function putPenDown(event: PointerEvent): void {
  pen = state.page.snapshot?.plot.fit && isDrawable() ? { spot: spotOf(event), drawn: false } : undefined;
}

function sketch(event: PointerEvent): void {
  const spot = spotOf(event);
  if (!pen || !frame || !event.buttons || distance(spot, pen.spot) < 4) return;
  const [from, to] = [toValues(frame, pen.spot), toValues(frame, spot)];
  if (from && to) void edit('sketch', from.x, from.y, to.x, to.y);
  pen = { spot, drawn: true };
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
    return html`<p>Pattern ${presented} of ${scores[0]?.rows} in this epoch</p>`;
  }
  if (!isDrawable())
    return html`<p>${plot.scatter.roles.some(Boolean) ? 'Hollow points are held out.' : ''}</p>`;
  const action = plot.fit ? 'Drag to draw.' : 'Click to add or remove.';
  return html`<p class="offers">
    <span>${action}${plot.scatter.roles.some(Boolean) ? ' Hollow points are held out.' : ''}</span>
    <button class="link" title="Remove all points" @click=${clearPoints}>Clear</button>
  </p>`;
}

export function regions(name?: string): TemplateResult {
  const { snapshot, options } = state.page;
  const title = snapshot?.plot.fit ? 'Fitted curve' : 'Decision regions';
  const draw = (surface: Surface): void => {
    frame = snapshot && drawRun(surface, snapshot);
  };
  want({ regions: true });
  return panel({
    name: 'plot',
    title: name ?? title,
    tools: snapshot ? legend(snapshot.plot.scatter.legend) : nothing,
    body: html`<div class="stage"><canvas role="img" aria-label=${title} class=${isDrawable() ? `drawable ${snapshot?.plot.fit ? 'sketched' : ''}` : ''}
      @click=${addOrRemove} @pointerdown=${putPenDown} @pointermove=${sketch}
      ${paint(draw, [snapshot, options])}></canvas></div>`,
    foot:
      snapshot &&
      html`${axesChoice(snapshot.plot.plane) ?? hint(snapshot)}${undrawnRows(snapshot.plot.scatter)}`,
  });
}
