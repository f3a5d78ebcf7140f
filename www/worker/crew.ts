// More workers, on the other cores, for as long as a job has parts to lend them.
import { transfer } from 'comlink';
import { core } from '../core/modules';
import type { Errand } from '../wasm/glassnet';
import { worker } from './client';
import type { Owner } from './errands';
import { Thread } from './thread';

/** A worker takes about this long to start, so a shorter job is better left alone. */
const WORTH_HELP_MS = 100;
/** Rules have ten folds. */
const MOST_HELPERS = 9;

const threads = new Set<Thread>();
let due: ReturnType<typeof setTimeout> | undefined;
let shifts = 0;

/** Call at each step of a job. */
export function callHelpers(owner: Owner): void {
  due ??= setTimeout(() => workShift(owner), WORTH_HELP_MS);
}

export function dismissHelpers(): void {
  clearTimeout(due);
  [due, shifts] = [undefined, shifts + 1];
  for (const thread of threads) thread.stop();
}

async function workShift(owner: Owner): Promise<void> {
  const [length, shift] = [Math.min(navigator.hardwareConcurrency - 1, MOST_HELPERS), shifts];
  const helping = Array.from({ length }, (_, index) => help(owner, index + 1, shift));
  // The owner does whatever a helper fails to, and so meets any problem itself.
  const hasFailed = (await Promise.allSettled(helping)).some(({ status }) => status === 'rejected');
  if (shift === shifts && !hasFailed) due = undefined;
}

async function help(owner: Owner, place: number, shift: number): Promise<void> {
  let errand = await worker.lend(owner, { place, job: undefined });
  if (!errand || shift !== shifts) return;
  const thread = new Thread(core, { lost(): void {} });
  threads.add(thread);
  try {
    await thread.started;
    while (errand) {
      const { job, table }: Errand = errand;
      const delivery = await thread.calls.runErrand(transfer(errand, table ? [table.buffer] : []));
      if (delivery) await worker.deliver(owner, job, delivery);
      errand = await worker.lend(owner, { place, job });
    }
  } finally {
    thread.stop();
    threads.delete(thread);
  }
}
