import { html, type TemplateResult } from 'lit-html';

const PATHS = {
  play: 'M4 2.5v11l9.5-5.5z',
  pause: 'M3.5 2.5h3v11h-3zm6 0h3v11h-3z',
  down: 'M3.5 6h9L8 11z',
  up: 'M3.5 11h9L8 6z',
  save: 'M7 1.5h2v6h3L8 11.5l-4-4h3zM2.5 13h11v1.5h-11z',
  folder: 'M1.5 2.5H6L7.5 4h7v9.5h-13zM3 5.5V12h10V5.5z',
  link: 'M7 4H4a4 4 0 0 0 0 8h3v-1.5H4a2.5 2.5 0 0 1 0-5h3zm2 0h3a4 4 0 0 1 0 8H9v-1.5h3a2.5 2.5 0 0 0 0-5H9zM4.5 7.25h7v1.5h-7z',
  table: 'M1.5 2.5h13v11h-13zM3 6v2.25h4.25V6zm5.75 0v2.25H13V6zM3 9.75V12h4.25V9.75zm5.75 0V12H13V9.75z',
  dice: 'M4 1.5h8A2.5 2.5 0 0 1 14.5 4v8a2.5 2.5 0 0 1-2.5 2.5H4A2.5 2.5 0 0 1 1.5 12V4A2.5 2.5 0 0 1 4 1.5zM4 4v2h2V4zm3 3v2h2V7zm3 3v2h2v-2z',
};

export function icon(name: keyof typeof PATHS): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}
