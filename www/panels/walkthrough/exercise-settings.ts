// The shape and the functions of the exercise's network.
import { html, type TemplateResult } from 'lit-html';
import { dealtOptions } from '../../state/practice';
import { state } from '../../state/store';
import { changeNumbers } from '../../state/walkthrough';
import { stepper } from '../../view/fields';
import { exerciseShape } from '../../wasm/glassnet';
import { type Limits, layerStepper, unitSteppers } from '../network/shape';
import { control } from '../settings';

function row(name: string, field: unknown): TemplateResult {
  return html`<div class="control choice"><span class="name">${name}</span>${field}</div>`;
}

export function exerciseSettings(): TemplateResult {
  const limits = exerciseShape() as Limits;
  const listLength = (key: 'x' | 'd', name: string, noun: string): TemplateResult => {
    const values = dealtOptions(state.page)[key].split(',');
    const resize = (length: number): void =>
      changeNumbers({ [key]: Array.from({ length }, (_, index) => values[index] ?? '0').join(',') });
    return row(name, stepper(name, noun, [1, values.length, limits.mostUnits], resize));
  };
  return html`<details class="group"><summary>Shape, slopes and loss</summary>
    ${listLength('x', 'Inputs', 'an input')} ${row('Hidden layers', layerStepper(limits))}
    ${unitSteppers(limits).map((field, layer) => row(`Layer ${layer + 1}`, field))}
    ${listLength('d', 'Outputs', 'an output')} ${['slope', 'output-slope', 'loss'].map(control)}
  </details>`;
}
