// Bringing back the run that was set aside.
import type { Scene } from '../lessons/lesson';
import { readSettings } from '../wasm/glassnet';
import { updateAddress } from './address';
import { edit, pause } from './commands';
import { startOf } from './link';
import { type Own, restoreOwnData, suitOutputs } from './own-data';
import { accept } from './refusal';
import { notify, type Page, setting, state } from './store';

/** What a run was made for, beside its settings, so that Undo can bring that back too. */
interface Occasion {
  scene: Scene | undefined;
  own: Own | undefined;
}

const occasions = new WeakMap<Page, Occasion>();
/** Those of the runs that were set aside. */
const lastOccasions = new WeakMap<Page, Occasion>();

function occasionOf(page: Page): Occasion {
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

export function offerUndo(news: string, occasion = occasionOf(state.page)): void {
  lastOccasions.set(state.page, occasion);
  // A complaint about the link matters more.
  if (!state.notice?.problem) notify({ lines: [news], action: { label: 'Undo', run: undo } });
}

/** Swaps the run for the one before it. */
export async function undo(): Promise<void> {
  const { page } = state;
  const { scene, own } = lastOccasions.get(page) ?? occasionOf(page);
  lastOccasions.set(page, occasionOf(page));
  notify(undefined);
  pause();
  const origin = await edit('undo');
  if (!origin) return;
  page.settings = readSettings([], origin[0]);
  const options = scene === page.scene ? page.options : startOf(page.lesson, scene).options;
  page.options = { ...options, weights: origin[1] };
  page.scene = scene;
  if (own) restoreOwnData(own);
  occasions.set(page, occasionOf(page));
  accept(page, page.settings);
  updateAddress();
}
