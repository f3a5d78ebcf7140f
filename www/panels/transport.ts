// Train, Step and Reset, the speed, the two sliders that matter most, and the read-outs.
import { html, nothing, type TemplateResult } from 'lit-html';
import { changeOptions } from '../state/changes';
import { paceOf, SPEEDS } from '../state/options';
import { pause, reset, step, train } from '../state/run';
import { state } from '../state/store';
import { rangeField } from '../view/fields';
import { counted, percent, steady, whole } from '../view/format';
import { icon } from '../view/icons';
import { readout } from '../view/panel';
import { sceneChoice } from './scenes';
import { control } from './settings';

function speed(): TemplateResult {
  const keys = [...SPEEDS.keys()];
  const { unit, perSecond } = paceOf(state.page.options);
  const text = Number.isFinite(perSecond) ? `${counted(perSecond, unit)}/s` : 'flat out';
  const change = (index: number): void => changeOptions({ speed: keys[index] });
  return html`<div class="control slider speed">
    <span class="name">Speed</span>
    ${rangeField('Speed', keys.length, keys.indexOf(state.page.options.speed), text, change)}
    <span class="value">${text}</span>
  </div>`;
}

export function transport(): TemplateResult {
  const { snapshot, options, lesson, scene } = state.page;
  const training = snapshot?.scores[0];
  const extras = scene?.controls ?? lesson.controls ?? [];
  return html`<div class="bar">
      <div class="buttons">
        <button class="primary" @click=${state.running ? pause : train}>
          ${icon(state.running ? 'pause' : 'play')}${state.running ? 'Pause' : 'Train'}
        </button>
        <button title="One ${paceOf(options).unit}" @click=${step}>Step</button>
        <button @click=${reset}>Reset</button>
      </div>
      ${speed()} ${control('rate')} ${control('momentum')}
      <div class="readouts">
        ${readout('Epoch', whole(snapshot?.epoch))} ${readout('Training error', steady(training?.error))}
        ${snapshot && !training?.confusion ? nothing : readout('Training accuracy', percent(training?.confusion?.accuracy))}
      </div>
    </div>
    ${lesson.teaching ? html`<div class="extras">${sceneChoice()} ${extras.map(control)}</div>` : nothing}`;
}
