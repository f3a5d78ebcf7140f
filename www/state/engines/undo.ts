// Bringing back the run that was set aside.
import { readSettings } from '../../wasm/glassnet';
import { updateAddress } from '../keeping/address';
import { restoreOwnData } from '../keeping/own-data';
import { startOf } from '../links/link';
import { notify, state } from '../store';
import { lastOccasions, occasionOf, occasions } from './occasions';
import { edit, pause } from './orders';
import { accept } from './refusal';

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
