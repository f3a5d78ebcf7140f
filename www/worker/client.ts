// The worker that holds the page's runs and rules.
import type { Remote } from 'comlink';
import { core, loadSequel } from '../core/modules';
import { type Listener, Thread } from './thread';
import type { Api } from './worker';

/** Another takes its place after a breakdown. */
export let worker: Remote<Api>;

/** `prepare` gives the new worker what it needs, before any other call can reach it. */
export async function startWorker(
  listener: Listener,
  prepare?: (calls: Remote<Api>) => Promise<void>,
): Promise<void> {
  const thread = new Thread(core, listener);
  try {
    await thread.started;
    await prepare?.(thread.calls);
  } catch (error) {
    thread.stop();
    throw error;
  }
  worker = thread.calls;
}

/** Await this before work that is sure to need the sequel. No thread then blocks or breaks for it. */
export async function completeCore(): Promise<void> {
  const sequel = await loadSequel();
  // A worker that is lost by now is followed by one that has it from the start.
  if (sequel) worker.complete(sequel).catch(() => {});
}
