// Stepping through the worked example, and changing its numbers.
import type { Numbers, Step, Walkthrough, WeightStory } from '../wasm/glassnet';
import { changeOptions } from './changes';
import { notify, state } from './store';

export function stepIndex({ steps }: Walkthrough): number {
  return Math.min(Number(state.page.options.step), steps.length - 1);
}

export function currentStep(walkthrough: Walkthrough): Step | undefined {
  return walkthrough.steps[stepIndex(walkthrough)];
}

export function goToStep(index: number): void {
  changeOptions({ step: String(Math.max(0, index)) });
}

export function changeNumbers(numbers: Partial<Numbers>): void {
  notify(undefined);
  changeOptions(numbers);
}

/** A value for each weight, in the spelling of `Numbers`. */
export function spellWeights(weights: WeightStory[], value: (weight: WeightStory) => string): string {
  const mark = ({ id }: WeightStory): string => (id.input ? ',' : id.unit ? ';' : id.layer ? '/' : '');
  return weights.map((weight) => mark(weight) + value(weight)).join('');
}
