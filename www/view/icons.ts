import { html, type TemplateResult } from 'lit-html';

const PATHS = {
  play: 'M4 2.5v11l9.5-5.5z',
  pause: 'M3.5 2.5h3v11h-3zm6 0h3v11h-3z',
  down: 'M3.5 6h9L8 11z',
  up: 'M3.5 11h9L8 6z',
  save: 'M7 1.5h2v6h3L8 11.5l-4-4h3zM2.5 13h11v1.5h-11z',
  dice: 'M4 1.5h8A2.5 2.5 0 0 1 14.5 4v8a2.5 2.5 0 0 1-2.5 2.5H4A2.5 2.5 0 0 1 1.5 12V4A2.5 2.5 0 0 1 4 1.5zM4 4v2h2V4zm3 3v2h2V7zm3 3v2h2v-2z',
};

export function icon(name: keyof typeof PATHS): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}
