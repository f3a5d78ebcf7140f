// A single unit's line, with two handles to drag it by.

import { html, type TemplateResult } from 'lit-html';
import { edit } from '../state/engines/orders';
import { want } from '../state/page/wants';
import { redraw, state } from '../state/store';
import { type Surface, stroke } from '../view/canvas';
import { cursor } from '../view/cursor';
import { distance, nearest, type Spot, spotOf, toSpot, toValues } from '../view/geometry';
import { classLegend } from '../view/markers';
import { css, palette } from '../view/palette';
import { panel } from '../view/panel';
import { stage } from '../view/stage';
import type { Frame, Snapshot } from '../wasm/glassnet';
import { plotTables } from './plot-tables';
import { describePlace, drawRun } from './regions';

type Handles = NonNullable<Snapshot['handles']>;

let frame: Frame | undefined;
/** During a drag the handles stay under the hand; the core would centre them on the new line. */
let drag: { handles: Handles; held: number } | undefined;

function draw(surface: Surface, snapshot: Snapshot): void {
  const { context } = surface;
  frame = drawRun(surface, snapshot);
  for (const [x, y] of drag?.handles ?? (state.running ? [] : (snapshot.handles ?? []))) {
    const spot = toSpot(frame, x, y);
    context.beginPath();
    context.arc(spot.x, spot.y, 9, 0, 2 * Math.PI);
    context.fillStyle = css(palette().ink);
    context.fill();
    stroke(context, css(palette().surface), 2.5);
  }
}

/** A finger must come this near to a handle to drag it. Elsewhere it scrolls the page. */
const FINGER_REACH = 32;

function take(frame: Frame, spot: Spot, reach: number): void {
  const handles = state.page.snapshot?.handles;
  const held =
    handles && nearest([0, 1] as const, (index) => distance(spot, toSpot(frame, ...handles[index])), reach);
  drag = handles && held !== undefined ? { handles, held } : undefined;
}

function moveTo(spot: Spot): void {
  const values = drag && frame && toValues(frame, spot);
  if (!drag || !values) return;
  drag = { ...drag, handles: drag.handles.with(drag.held, [values.x, values.y]) as Handles };
  void edit('setLine', ...drag.handles[0], ...drag.handles[1]);
}

function grab(event: PointerEvent): void {
  if (frame) take(frame, spotOf(event), event.pointerType === 'touch' ? FINGER_REACH : Infinity);
  if (drag) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  moveTo(spotOf(event));
}

function bringNearerHandle(frame: Frame, spot: Spot): void {
  take(frame, spot, Infinity);
  moveTo(spot);
  release();
}

function release(): void {
  drag = undefined;
  redraw();
}

export function unitLine(): TemplateResult {
  const { snapshot } = state.page;
  want({ regions: true, handles: true });
  return panel({
    name: 'line',
    title: 'The unit’s line',
    tools: classLegend(snapshot?.plot.scatter.legend),
    body: stage({
      label: 'Decision regions, with a line to drag',
      subject: snapshot,
      inputs: [drag, state.running],
      draw,
      use: 'drawable',
      on: {
        pointerdown: grab,
        touchstart: (event) => drag && event.preventDefault(),
        pointermove: (event) => moveTo(spotOf(event)),
        pointerup: (event) =>
          !drag && event.pointerType === 'touch' && frame && bringNearerHandle(frame, spotOf(event)),
        lostpointercapture: release,
      },
      overlay: cursor({
        name: 'the plot',
        frame: () => frame,
        describe: describePlace,
        keys: { Enter: ['brings the nearer handle', bringNearerHandle] },
      }),
    }),
    tables: () => snapshot && plotTables(snapshot.plot),
    foot: html`<p>${state.running ? 'The ring marks the latest pattern.' : 'Drag a handle to move the line.'} It fires for class 1.</p>`,
  });
}
