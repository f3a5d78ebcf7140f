// The controls above the pictures: a bar that stays in reach, and under it a lesson's scenes and own controls.

import { html, nothing, type TemplateResult } from 'lit-html';
import { openScene } from '../state/changes';
import { state } from '../state/store';
import { rangeField } from '../view/fields';
import { isStacked } from '../view/screen';
import { control, settingNamed } from './settings';

interface Strip {
  bar: unknown;
  readouts?: unknown;
  /** Controls that the lesson may name beside the core's settings. */
  sliders?: Record<string, () => unknown>;
  /** Follows the lesson's own controls. */
  more?: unknown;
}

function sceneChoice(): unknown {
  const { lesson, scene: present } = state.page;
  if (!lesson.scenes) return nothing;
  return html`<div class="scenes" role="group" aria-label="Scenes">
    ${lesson.scenes.map(
      (scene) =>
        html`<button aria-pressed=${scene === present} @click=${() => openScene(scene)}>${scene.label}</button>`,
    )}
  </div>`;
}

export function strip({ bar, readouts, sliders = {}, more }: Strip): TemplateResult {
  const { lesson, scene } = state.page;
  const keys = scene?.controls ?? lesson.controls ?? [];
  const own = (key: string): unknown => sliders[key]?.() ?? control(key);
  // A slider is no use out of sight of its picture, so where the page scrolls it rides in the bar.
  const riding = isStacked()
    ? keys.filter((key) => key in sliders || settingNamed(key).control.kind === 'slider')
    : [];
  const staying = keys.filter((key) => !riding.includes(key));
  return html`<div class="bar">${bar} ${riding.map(own)} ${readouts && html`<div class="readouts">${readouts}</div>`}</div>
    ${lesson.scenes || staying.length ? html`<div class="extras">${sceneChoice()} ${staying.map(own)} ${more}</div>` : nothing}`;
}

/** A slider that is no setting of the core's. Its value stands beside it, and cannot be typed. */
export function plainSlider(
  { name, help, text }: { name: string; help?: string; text: string },
  [index, stops]: [number, number],
  change: (index: number) => void,
): TemplateResult {
  return html`<div class="control slider plain" title=${help ?? nothing}>
    <span class="name">${name}</span>${rangeField(name, stops, index, text, change)}<span class="value">${text}</span>
  </div>`;
}
