// A single unit's line, with two handles to drag it by.
import { html, type TemplateResult } from 'lit-html';
import { edit } from '../state/run';
import { redraw, state } from '../state/store';
import { want } from '../state/wants';
import { distance, nearest, paint, type Surface, spotOf, stroke, toSpot, toValues } from '../view/canvas';
import { classLegend } from '../view/markers';
import { css, palette } from '../view/palette';
import { panel } from '../view/panel';
import type { Frame, Snapshot } from '../wasm/glassnet';
import { drawRun } from './regions';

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

/** A press anywhere takes the nearer handle. */
function grab(event: PointerEvent): void {
  const [plot, handles] = [frame, state.page.snapshot?.handles];
  if (!plot || !handles) return;
  const gap = (index: 0 | 1): number => distance(spotOf(event), toSpot(plot, ...handles[index]));
  drag = { handles, held: nearest([0, 1] as const, gap, Infinity) ?? 0 };
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  move(event);
}

function move(event: PointerEvent): void {
  const values = drag && frame && toValues(frame, spotOf(event));
  if (!drag || !values) return;
  drag = { ...drag, handles: drag.handles.with(drag.held, [values.x, values.y]) as Handles };
  void edit('setLine', ...drag.handles[0], ...drag.handles[1]);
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
    body: html`<div class="stage"><canvas role="img" aria-label="Decision regions, with a line to drag" class="dragged"
      @pointerdown=${grab} @pointermove=${move} @lostpointercapture=${release}
      ${paint((surface) => snapshot && draw(surface, snapshot), [snapshot, drag, state.running])}></canvas></div>`,
    foot: html`<p>${state.running ? 'The ring marks the latest pattern.' : 'Drag a handle to move the line.'} Blue: the unit fires.</p>`,
  });
}
