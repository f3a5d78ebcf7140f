// What the network answers all over the plane, with the points on top.
import { html, nothing, type TemplateResult } from 'lit-html';
import { paceOf } from '../state/options';
import { edit, viewOf } from '../state/run';
import { redraw, state } from '../state/store';
import { chart, distance, nearest, paint, type Surface, spotOf, stroke, toValues } from '../view/canvas';
import { drawPoints, marker, spotOfRow } from '../view/markers';
import { css, palette } from '../view/palette';
import { panel } from '../view/panel';
import { classRamp, gridImage } from '../view/pixels';
import type { Frame, Regions, Snapshot } from '../wasm/glassnet';
import { axesChoice } from './axes';

let frame: Frame | undefined;

export function drawRegions({ context }: Surface, frame: Frame, regions: Regions, classCount: number): void {
  const { left, top, width, height } = frame;
  const { side, classes, leads, border } = regions;
  const ramps = Array.from({ length: classCount }, (_, index) => classRamp(index));
  const image = gridImage(
    'regions',
    side,
    side,
    (cell) => ramps[classes[cell] ?? 0]?.[leads[cell] ?? 0] ?? 0,
  );
  context.drawImage(image, left, top, width, height);
  context.beginPath();
  for (let at = 0; at < border.length; at += 2) {
    context[at % 4 ? 'lineTo' : 'moveTo'](
      left + width * (border[at] ?? 0),
      top + height * (border[at + 1] ?? 0),
    );
  }
  context.lineCap = 'round';
  stroke(context, css(palette().muted), 1.25);
}

function draw(surface: Surface, { plane, regions, fit, scatter, latestRow }: Snapshot): void {
  const series = fit ? [{ points: fit, colour: palette().positive, width: 2.5 }] : [];
  frame = chart(surface, { x: plane.x, y: plane.y, series });
  if (regions) drawRegions(surface, frame, regions, scatter.legend.length);
  drawPoints(surface, frame, scatter);
  if (latestRow !== undefined && paceOf(state.page.options).unit === 'pattern') {
    const { x, y } = spotOfRow(frame, scatter, latestRow);
    surface.context.beginPath();
    surface.context.arc(x, y, 10, 0, 2 * Math.PI);
    stroke(surface.context, css(palette().ink), 2);
  }
}

function addOrRemove(event: MouseEvent): void {
  const { page } = state;
  const [plot, scatter, spot] = [frame, page.snapshot?.scatter, spotOf(event)];
  if (!plot || !scatter) return;
  const row = nearest(scatter.classes.keys(), (row) => distance(spot, spotOfRow(plot, scatter, row)), 6);
  const values = toValues(plot, spot);
  if (row !== undefined) void edit('removePoint', row);
  else if (values) void edit('addPoint', viewOf(page), values.x, values.y, page.brush);
}

function legend(classes: string[]): TemplateResult {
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

function hint({ presented, scores, scatter }: Snapshot): TemplateResult {
  if (presented > 0 && paceOf(state.page.options).unit === 'pattern') {
    return html`<p>Pattern ${presented} of ${scores[0]?.rows} in this epoch</p>`;
  }
  return html`<p>Click to add or remove a point.${scatter.roles.some(Boolean) ? ' Hollow ones are held out.' : ''}</p>`;
}

export function regions(): TemplateResult {
  const { snapshot, options } = state.page;
  const title = snapshot?.fit ? 'Fitted curve' : 'Decision regions';
  return panel({
    name: 'plot',
    title,
    tools: snapshot ? legend(snapshot.scatter.legend) : nothing,
    body: html`<div class="stage"><canvas role="img" aria-label=${title} class="drawable" @click=${addOrRemove}
      ${paint((surface) => snapshot && draw(surface, snapshot), [snapshot, options])}></canvas></div>`,
    foot: snapshot && (axesChoice(snapshot.plane) ?? hint(snapshot)),
  });
}
