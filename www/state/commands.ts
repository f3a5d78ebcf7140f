// What the reader does to a run: Train, Step, Reset, clearing and rewinding.
import { worker } from '../worker/client';
import { command, edit, pause } from './engines/orders';
import { setOut } from './engines/snapshots';
import { offerUndo } from './engines/undo';
import { paceOf } from './page/options';
import { notify, state } from './store';

export function train(): void {
  notify(undefined);
  command(true, worker.run(state.page.lesson.id, paceOf(state.page.options)));
}

/** One pattern at the slow speeds, and otherwise one epoch. */
export function step(): void {
  notify(undefined);
  command(false, worker.step(state.page.lesson.id, paceOf(state.page.options).unit));
}

export async function reset(): Promise<void> {
  notify(undefined);
  pause();
  if (await edit('reset')) offerUndo('Back at the first weights.');
}

export async function clearPoints(): Promise<void> {
  pause();
  await edit('clearPoints');
  offerUndo('All points are gone. Draw your own.');
}

export function rewind(epoch: number): void {
  const { page } = state;
  if (epoch === page.rewinding) return;

  page.rewinding = Math.min(epoch, page.snapshot?.lastEpoch ?? 0);
  setOut(page);
  pause();
  void edit('rewind', epoch);
}
