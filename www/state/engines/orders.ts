// Sends an order to the run, and brings the address and the pictures up to date.
import type { Session } from '../../wasm/glassnet';
import { worker } from '../../worker/client';
import type { Edit } from '../../worker/worker';
import { updateAddress } from '../keeping/address';
import { report, state } from '../store';
import { refresh, setRunning } from './snapshots';

export function command(running: boolean, sent: Promise<unknown>): void {
  setRunning(running);
  sent.catch(report);
  // An address that names a moment no longer stands for this run.
  updateAddress();
  refresh();
}

export function pause(): void {
  command(false, worker.pause());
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
