// What stands in place of the top bar in an iframe and in a presentation.

import { html, nothing, type TemplateResult } from 'lit-html';
import { linkOf } from '../state/links/moments';
import { magnification, presentation, shownAs, toggle } from '../state/page/display';
import { present } from '../state/presenting';
import { copyLink } from '../state/sharing';
import { state } from '../state/store';
import { keysExplained } from './keys';

/** Tells the style sheet of the display. */
export function dressBody(): void {
  const [{ classList, style }, factor] = [document.body, magnification()];
  classList.toggle('bare', state.display !== undefined);
  classList.toggle('with-side', presentation.showsSide);
  classList.toggle('fitted', factor !== undefined);
  style.setProperty('--magnification', String(factor ?? 1));
}

function heading(): TemplateResult {
  const { teaching, title } = state.page.lesson;
  return html`<h1 tabindex="-1">${teaching?.question ?? title}</h1>`;
}

/** The full page opens at the frame's present moment. */
async function openInFull(event: MouseEvent): Promise<void> {
  event.preventDefault();
  open((await linkOf(state.page)).link, '_blank', 'noopener');
}

export function embedHeader(): TemplateResult {
  return html`<header class="slim">${heading()}
    <a href=${shownAs(undefined, location.hash)} target="_blank" @click=${openInFull}>Open in Glassnet</a>
  </header>`;
}

export function presentationHeader(): TemplateResult {
  const { showsKeys, showsSide } = presentation;
  return html`<header class="slim presenting">${heading()}
      <button class="link" aria-pressed=${showsSide} @click=${() => toggle('showsSide')}>${state.page.lesson.teaching ? 'Text' : 'Settings'}</button>
      <button class="link for-keys" aria-pressed=${showsKeys} @click=${() => toggle('showsKeys')}>Keys</button>
      <button class="link" @click=${() => copyLink('present')}>Copy link</button>
      <button class="link" @click=${() => present(false)}>Leave</button>
    ${
      showsKeys
        ? html`<ul class="keys for-keys" aria-label="Keys">
            ${keysExplained().map(([key, use]) => html`<li><kbd>${key}</kbd>${use}</li>`)}
          </ul>`
        : nothing
    }
    </header>`;
}
