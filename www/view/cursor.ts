// The keyboard's pointer on a picture: the arrows move a cross, and other keys act where it stands.
import { html, nothing, type TemplateResult } from 'lit-html';
import { redraw } from '../state/store';
import type { Frame } from '../wasm/glassnet';
import { announce } from './announcer';
import { type Spot, spotAt } from './geometry';

interface Cursor {
  name: string;
  /** Of the picture as it was last drawn. */
  frame: () => Frame | undefined;
  /** How many places there are each way. Without it, Shift makes the steps finer. */
  cells?: number;
  /** What lies under the cross, in words. */
  describe: (frame: Frame, spot: Spot) => string;
  keys: Record<string, [does: string, act: (frame: Frame, spot: Spot) => unknown]>;
}

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const [STEP, FINE_STEP] = [0.05, 0.01];

/** The cross in focus, in shares of its frame. */
let cross: (Spot & { name: string }) | undefined;

function press(event: KeyboardEvent, { frame: frameOf, cells, describe, keys }: Cursor): void {
  const [frame, way] = [frameOf(), ARROWS[event.key]];
  const key =
    event.key === 'Backspace' ? 'Delete' : event.key.replace(/^\w$/, (letter) => letter.toUpperCase());
  if (!frame || !cross || !(way || keys[key]) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!way) return void keys[key]?.[1](frame, spotAt(frame, cross));
  const step = cells ? 1 / cells : event.shiftKey ? FINE_STEP : STEP;
  const moved = (share: number, by: number): number => {
    const next = Number((share + by * step).toFixed(6));
    return next > 0 && next < 1 ? next : share;
  };
  cross = { ...cross, x: moved(cross.x, way.x), y: moved(cross.y, way.y) };
  announce(describe(frame, spotAt(frame, cross)));
}

export function cursor(description: Cursor): TemplateResult {
  const { name, cells, keys, describe } = description;
  const frame = cross?.name === name ? description.frame() : undefined;
  const spot = frame && cross && spotAt(frame, cross);
  const help = ['Arrows move', ...Object.entries(keys).map(([key, [does]]) => `${key} ${does}`)].join(', ');
  const follow = ({ type }: FocusEvent): void => {
    const middle = cells ? (Math.floor(cells / 2) + 0.5) / cells : 0.5;
    cross = type === 'focus' ? { name, x: middle, y: middle } : undefined;
    redraw();
  };
  return html`<div class="cursor" role="application" tabindex="0" aria-label="Cursor on ${name}. ${help}."
    @focus=${follow} @blur=${follow} @keydown=${(event: KeyboardEvent) => press(event, description)}>
    ${
      frame && spot
        ? html`<i style="left: ${spot.x}px; top: ${spot.y}px"></i>
          <p class=${cross && cross.y < 0.4 ? 'below' : ''}><b>${describe(frame, spot)}</b> ${help}</p>`
        : nothing
    }
  </div>`;
}
