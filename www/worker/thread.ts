// A worker as the page holds it. No call is left waiting when the worker dies.
import { proxy, type Remote, wrap } from 'comlink';
import { LoadError } from '../core/download';
import { type Core, describeFault } from '../core/instance';
import type { Api } from './worker';
import Script from './worker?worker';

/** The worker is gone, and with it the answer to a call. */
export class WorkerLost extends Error {}

export interface Listener {
  lost(error: WorkerLost): void;
  /** The worker is about to stand still, while it fetches the sequel. */
  waiting?(): void;
}

export class Thread {
  readonly calls: Remote<Api>;
  /** Calls may be made before this settles. */
  readonly started: Promise<void>;

  readonly #worker = new Script();
  readonly #unanswered = new Set<(error: WorkerLost) => void>();
  readonly #listener: Listener;
  #loss: WorkerLost | undefined;

  constructor(core: Core, listener: Listener) {
    this.#listener = listener;
    const remote = wrap<Record<string, (...values: unknown[]) => unknown>>(this.#worker);
    const call =
      (name: string) =>
      (...values: unknown[]): Promise<unknown> =>
        this.#answerTo(() => remote[name]?.(...values));
    this.calls = new Proxy({}, { get: (_, name) => call(String(name)) }) as Remote<Api>;

    this.#worker.addEventListener('error', (event) => {
      event.preventDefault();
      // Only an error from a script that runs has a message.
      const failure = new LoadError('A part of Glassnet', 'the script of its worker').message;
      this.#lose(event.message ? describeFault(event.message) : failure);
    });
    const told = proxy((failure?: string) => (failure ? this.#lose(failure) : listener.waiting?.()));
    this.started = this.calls.start(core, told).then((lock) => {
      // A worker that the browser ends sends no event, but its lock comes free.
      if (lock) void navigator.locks.request(lock, () => this.#lose('The browser ended the computation.'));
    });
  }

  /** Ends the worker. Its listener is not told. */
  stop(loss = new WorkerLost('The computation was stopped.')): void {
    this.#loss = loss;
    this.#worker.terminate();
    for (const reject of this.#unanswered) reject(loss);
  }

  #lose(why: string): void {
    if (this.#loss) return;
    const loss = new WorkerLost(why);
    this.stop(loss);
    this.#listener.lost(loss);
  }

  #answerTo(ask: () => Promise<unknown> | undefined): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#loss) return reject(this.#loss);
      this.#unanswered.add(reject);
      ask()
        ?.then(resolve, reject)
        .finally(() => this.#unanswered.delete(reject));
    });
  }
}
