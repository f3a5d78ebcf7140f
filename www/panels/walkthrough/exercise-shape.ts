// The numbers of layers and units in the exercise's network.
import { html, type TemplateResult } from 'lit-html';
import { dealtOptions } from '../../state/engines/walkthrough';
import { state } from '../../state/store';
import { changeNumbers } from '../../state/walkthrough';
import { stepper } from '../../view/fields';
import { exerciseShape } from '../../wasm/glassnet';
import { type Limits, layerStepper, unitSteppers } from '../network/shape';

export function layerCount(): TemplateResult {
  return layerStepper(exerciseShape() as Limits);
}

export function unitCounts(): TemplateResult {
  const limits = exerciseShape() as Limits;
  const listLength = (key: 'x' | 'd', name: string, noun: string): TemplateResult => {
    const values = dealtOptions(state.page)[key].split(',');
    const resize = (length: number): void =>
      changeNumbers({ [key]: Array.from({ length }, (_, index) => values[index] ?? '0').join(',') });
    return stepper(name, noun, [1, values.length, limits.mostUnits], resize);
  };
  const steppers = [
    listLength('x', 'Inputs', 'an input'),
    ...unitSteppers(limits),
    listLength('d', 'Outputs', 'an output'),
  ];
  return html`<div class="columns">${steppers.map((field) => html`<span>${field}</span>`)}</div>`;
}
