// What a run was made for, beside its settings, so that Undo can bring that back too.
import type { Scene } from '../../lessons/lesson';
import { type Own, suitOutputs } from '../keeping/own-data';
import { type Page, setting, state } from '../store';

interface Occasion {
  scene: Scene | undefined;
  own: Own | undefined;
}

export const occasions = new WeakMap<Page, Occasion>();
/** Those of the runs that were set aside. */
export const lastOccasions = new WeakMap<Page, Occasion>();

export function occasionOf(page: Page): Occasion {
  return { scene: page.scene, own: setting('data', page) === 'own' ? state.own : undefined };
}

/** Call before the page's settings go to its run. Gives what the run was made for until now. */
export function beginOccasion(page: Page): Occasion | undefined {
  const [before, now] = [occasions.get(page), occasionOf(page)];
  occasions.set(page, now);
  if (now.own !== before?.own) suitOutputs(page);
  return before;
}

/** For when the run that is set aside is the present run's old future. */
export function forgetLastOccasion(page: Page): void {
  lastOccasions.delete(page);
}
