// What a screen reader is told without being asked.

import { html, type TemplateResult } from 'lit-html';
import { type Notice, type Page, redraw, state } from '../state/store';

/** A result is told once it has stood still for this long, so a dragged slider gives one sentence. */
const SETTLING_MS = 500;

let spoken = '';
let latest: { page: Page; result?: string; notice?: Notice } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export function announce(text: string): void {
  spoken = text;
  redraw();
}

export function liveRegion(): TemplateResult {
  return html`<p class="unseen" aria-live="polite">${spoken}</p>`;
}

/**
 * Tells `result` when it changes. It is empty while work is under way, and undefined until there is any.
 * What a page shows on arrival is no news.
 */
export function announceResult(result: string | undefined): void {
  if (latest?.page !== state.page) {
    clearTimeout(timer);
    latest = { page: state.page };
  }
  if (result !== latest.result) {
    const [isNews, { notice }] = ['result' in latest, latest];
    clearTimeout(timer);
    latest.result = result;
    // A notice that comes with it speaks for it.
    const tell = (): unknown => (state.notice && state.notice !== notice) || announce(result ?? '');
    if (result && isNews) timer = setTimeout(tell, SETTLING_MS);
  }
  latest.notice = state.notice;
}
