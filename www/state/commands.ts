// What the reader does to a run: Train, Pause, Step, Reset, rewinding, and changes by hand.
import type { Session } from '../wasm/glassnet';
import { worker } from '../worker/client';
import type { Edit } from '../worker/worker';
import { updateAddress } from './address';
import { paceOf } from './options';
import { command, refresh, setOut } from './run';
import { notify, report, state } from './store';
import { offerUndo } from './undo';

export function train(): void {
  notify(undefined);
  command(true, worker.run(state.page.lesson.id, paceOf(state.page.options)));
}

export function pause(): void {
  command(false, worker.pause());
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

/** Changes the run by hand. Resolves to nothing if the core refuses, after saying why. */
export async function edit<Name extends Edit>(
  name: Name,
  ...values: Parameters<Session[Name]>
): Promise<ReturnType<Session[Name]> | undefined> {
  const sent = worker.edit(state.page.lesson.id, name, values);
  updateAddress();
  refresh();
  return (await sent.catch(report)) as ReturnType<Session[Name]> | undefined;
}

export function rewind(epoch: number): void {
  const { page } = state;
  if (epoch === page.rewinding) return;

  page.rewinding = Math.min(epoch, page.snapshot?.lastEpoch ?? 0);
  setOut(page);
  pause();
  void edit('rewind', epoch);
}
