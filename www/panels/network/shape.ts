// Adding and removing layers and neurons.
import { html, type TemplateResult } from 'lit-html';
import { changeSettings } from '../../state/changes';
import { setting } from '../../state/store';
import { stepper } from '../../view/fields';
import type { Control } from '../../wasm/glassnet';

export type Limits = Extract<Control, { kind: 'layers' }>;

const NEW_LAYER_UNITS = 4;

function hiddenSizes(): number[] {
  return setting('hidden').split(',').map(Number).filter(Boolean);
}

function reshape(sizes: number[]): void {
  changeSettings({ hidden: sizes.join(',') });
}

export function layerStepper({ mostLayers }: Limits): TemplateResult {
  const sizes = hiddenSizes();
  const resize = (length: number): void =>
    reshape(Array.from({ length }, (_, layer) => sizes[layer] ?? sizes.at(-1) ?? NEW_LAYER_UNITS));
  return html`<span class="counter">Hidden layers ${stepper('Hidden layers', 'a layer', [0, sizes.length, mostLayers], resize)}</span>`;
}

export function unitSteppers({ mostUnits }: Limits): TemplateResult[] {
  const sizes = hiddenSizes();
  return sizes.map((units, layer) => {
    const resize = (count: number): void => reshape(sizes.with(layer, count));
    const name = `layer ${layer + 1}`;
    return html`${stepper(`Neurons in ${name}`, `a neuron (${name})`, [1, units, mostUnits], resize)}`;
  });
}
