// Settings that the worker will not take, or whose data set does not load, are taken back.
import type { Reading } from '../../wasm/glassnet';
import { WorkerLost } from '../../worker/thread';
import { updateAddress } from '../keeping/address';
import { startOf } from '../links/link';
import { type Page, report, state } from '../store';
import type { Engine } from './engine';

/** The last settings that the worker took for each page. */
const accepted = new WeakMap<Page, Reading>();

export function accept(page: Page, settings: Reading): void {
  accepted.set(page, settings);
}

/** The worker's state is as it was, so the controls go back too. */
export async function refuse(engine: Engine, page: Page, settings: Reading, error: unknown): Promise<void> {
  report(error);
  if (error instanceof WorkerLost) return;
  // A menu goes back only if the refused choice has been drawn first.
  await new Promise(requestAnimationFrame);
  if (page.settings !== settings) return;
  const before = accepted.get(page) ?? startOf(page.lesson, page.scene).settings;
  // A link's weights are checked only by trying them.
  if (page.options.weights) page.options = { ...page.options, weights: '' };
  else if (String(before.pairs) !== String(settings.pairs)) page.settings = { ...before };
  else return;
  engine.settingsChanged(page);
  if (page === state.page) updateAddress();
}
