import { html, type TemplateResult } from 'lit-html';
import { state } from '../../state/store';
import { marker } from '../../view/markers';

/** A class with its marker, or "no answer". */
export function answer(index: number | undefined): TemplateResult {
  const name = state.page.rules?.scatter.legend[index ?? -1];
  return html`<b class="answer">${index === undefined || name === undefined ? 'no answer' : html`${marker(index)}${name}`}</b>`;
}
