// Going back along the error curve, by pointer or by keyboard.

import { html, nothing, type TemplateResult } from 'lit-html';
import { rewind } from '../state/commands';
import { edit } from '../state/engines/orders';
import { undo } from '../state/engines/undo';
import { state } from '../state/store';
import { rangeField } from '../view/fields';
import { type Spot, spotOf } from '../view/geometry';
import type { Frame } from '../wasm/glassnet';

let pressed: Spot | undefined;

/** A finger must tap or move sideways first, since it may have come to scroll. */
export function dragAlong(event: PointerEvent, frame: Frame | undefined): void {
  const spot = spotOf(event);
  if (event.type === 'pointerdown') {
    pressed = spot;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }
  const isDragged = event.pointerType !== 'touch' || Math.abs(spot.x - (pressed?.x ?? spot.x)) > 8;
  const isTap = event.pointerType === 'touch' && event.type === 'pointerup';
  if (!frame || !pressed || !(isTap || (event.buttons === 1 && isDragged)) || !state.page.snapshot?.lastEpoch)
    return;
  const [from, to] = frame.x;
  rewind(Math.max(Math.round(from + ((spot.x - frame.left) / frame.width) * (to - from)), 0));
}

export function rewindSlider(): TemplateResult {
  const { epoch = 0, lastEpoch = 0 } = state.page.snapshot ?? {};
  const shown = state.page.rewinding ?? epoch;
  return html`<span class="keyed">${rangeField('Rewind', lastEpoch + 1, shown, `epoch ${shown}`, rewind)}</span>`;
}

export function undoButton(): unknown {
  return state.page.snapshot?.canUndo
    ? html`<button class="link" title="Swaps this run for the one before it" @click=${undo}>Last run</button>`
    : nothing;
}

/** Of a link's replay, or of a long way back. */
export function travelProgress(): unknown {
  const { snapshot, travellingSince = Infinity } = state.page;
  if (snapshot?.travel === undefined || performance.now() - travellingSince < 300) return nothing;
  return html`<div class="notice">
    <p>Replaying the run</p>
    <progress aria-label="Replaying" value=${snapshot.travel}></progress>
    <button @click=${() => edit('stay')}>Cancel</button>
  </div>`;
}
