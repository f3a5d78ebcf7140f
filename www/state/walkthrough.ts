// The worked example. One update of a small network takes microseconds, so it needs no worker.
import { type Numbers, type Step, type Walkthrough, type WeightStory, walk } from '../wasm/glassnet';
import { changeOptions } from './changes';
import type { Engine } from './engines';
import { startOf } from './link';
import { dealtOptions } from './practice';
import { notify, type Page, redraw, report, state } from './store';

/** For each page, the last settings and numbers that made an exercise. */
const lastGood = new WeakMap<Page, Pick<Page, 'settings' | 'options'>>();

function recompute(page: Page): void {
  try {
    page.walkthrough = walk(page.settings.pairs, dealtOptions(page));
  } catch (error) {
    report(error);
    Object.assign(page, lastGood.get(page) ?? startOf(page.lesson, page.scene));
    page.walkthrough = walk(page.settings.pairs, dealtOptions(page));
  }
  lastGood.set(page, { settings: page.settings, options: page.options });
  redraw();
}

export const walkthroughEngine: Engine = { settingsChanged: recompute, optionsChanged: recompute };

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
