// A canvas in a panel.

import { html, nothing, type TemplateResult } from 'lit-html';
import { paint, type Surface } from './canvas';

interface Stage<T> {
  label: string;
  /** What it shows. Nothing, while that is on its way. */
  subject: T | undefined;
  draw: (surface: Surface, subject: T) => unknown;
  /** Whatever else changes the picture. */
  inputs?: unknown[];
  /** What the pointer can do there, as a class in the style sheet. */
  use?: string;
  hint?: string;
  on?: { [Name in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Name]) => unknown };
  /** Lies over the canvas. */
  overlay?: unknown;
}

export function stage<T>({
  label,
  subject,
  draw,
  inputs = [],
  use,
  hint,
  on = {},
  overlay,
}: Stage<T>): TemplateResult {
  const painter = (surface: Surface): unknown => subject !== undefined && draw(surface, subject);
  return html`<div class="stage">
    <canvas role="img" aria-label=${label} class=${use ?? nothing} title=${hint ?? nothing} ${paint(painter, [subject, ...inputs])}
      @click=${on.click} @touchstart=${on.touchstart} @pointerdown=${on.pointerdown} @pointermove=${on.pointermove}
      @pointerup=${on.pointerup} @pointerleave=${on.pointerleave} @lostpointercapture=${on.lostpointercapture}></canvas>
    ${subject === undefined ? html`<p class="placeholder waiting">Nothing to show yet.</p>` : overlay}
  </div>`;
}

/** A canvas that only shows something. */
export function picture<T>(label: string, subject: T | undefined, draw: Stage<T>['draw']): TemplateResult {
  return stage({ label, subject, draw });
}
