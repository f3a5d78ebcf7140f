import { html, nothing } from 'lit-html';
import { cancelStudies } from '../../state/changes';
import { state } from '../../state/store';

/** How far a long computation has got, with a way to stop it. Nothing once it is done. */
export function progress(share = 0): unknown {
  const { cancelled } = state.page;
  if (share >= 1) return nothing;
  return html`<span class="progress">
    <progress aria-label="Computing" value=${share}></progress>
    <button @click=${() => cancelStudies(!cancelled)}>${cancelled ? 'Go on' : 'Cancel'}</button>
  </span>`;
}
