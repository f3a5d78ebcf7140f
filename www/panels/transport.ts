// Train, Step and Reset, the speed, the two sliders that matter most, and the read-outs.

import { html, nothing, type TemplateResult } from 'lit-html';
import { changeOptions } from '../state/changes';
import { reset, step, train } from '../state/commands';
import { pause } from '../state/engines/orders';
import { paceOf, SPEEDS } from '../state/page/options';
import { state } from '../state/store';
import { announceResult } from '../view/announcer';
import { counted, percent, steady, whole } from '../view/format';
import { icon } from '../view/icons';
import { readout } from '../view/panel';
import type { Measures, Snapshot } from '../wasm/glassnet';
import { control } from './settings';
import { plainSlider, strip } from './strip';

function speed(): TemplateResult {
  const keys = [...SPEEDS.keys()];
  const { unit, perSecond } = paceOf(state.page.options);
  const text = Number.isFinite(perSecond) ? `${counted(perSecond, unit)}/s` : 'flat out';
  const change = (index: number): void => changeOptions({ speed: keys[index] });
  return plainSlider({ name: 'Speed', text }, [keys.indexOf(state.page.options.speed), keys.length], change);
}

function result({ epoch, scores: [training, validation], travel }: Snapshot): string {
  if (state.running || travel !== undefined || !training) return '';
  const figures = ({ error, confusion }: Measures): string =>
    `error ${steady(error)}${confusion ? `, ${percent(confusion.accuracy)} right` : ''}`;
  return `After ${counted(epoch, 'epoch')}: ${figures(training)}.${validation?.rows ? ` Held out: ${figures(validation)}.` : ''}`;
}

export function transport(): TemplateResult {
  const { snapshot, options } = state.page;
  const training = snapshot?.scores[0];
  announceResult(snapshot && result(snapshot));
  return strip({
    bar: html`<div class="buttons">
        <button class="primary" @click=${state.running ? pause : train}>
          ${icon(state.running ? 'pause' : 'play')}${state.running ? 'Pause' : 'Train'}
        </button>
        <button title="One ${paceOf(options).unit}" @click=${step}>Step</button>
        <button @click=${reset}>Reset</button>
      </div>
      ${speed()} ${control('rate')} ${control('momentum')}`,
    readouts: html`${readout('Epoch', whole(snapshot?.epoch))} ${readout('Training error', steady(training?.error))}
      ${snapshot && !training?.confusion ? nothing : readout('Training accuracy', percent(training?.confusion?.accuracy))}`,
  });
}
