// The rows of a menu that drops down from the top bar.
import { html, type TemplateResult } from 'lit-html';

/** Closes the menu with the id `menu`, and does something. */
export function menuButton(menu: string, label: unknown, run: () => unknown, enabled = true): TemplateResult {
  return html`<button ?disabled=${!enabled} popovertarget=${menu} popovertargetaction="hide" @click=${run}>${label}</button>`;
}

export function offer(title: string, ...items: unknown[]): TemplateResult {
  return html`<div class="offer" role="group" aria-label=${title}><span>${title}</span>${items}</div>`;
}
