import { html, nothing } from 'lit-html';
import { openScene } from '../state/changes';
import { state } from '../state/store';

export function sceneChoice(): unknown {
  const { lesson, scene: present } = state.page;
  if (!lesson.scenes) return nothing;
  return html`<div class="scenes" role="group" aria-label="Scenes">
    ${lesson.scenes.map(
      (scene) =>
        html`<button aria-pressed=${scene === present} @click=${() => openScene(scene)}>${scene.label}</button>`,
    )}
  </div>`;
}
