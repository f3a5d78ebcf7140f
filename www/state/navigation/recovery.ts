// After a breakdown: a new worker or instance, and the work as it was last kept.
import { LoadError } from '../../core/download';
import { describeFault, isFatal, renewInstance } from '../../core/instance';
import { completeCore, startWorker, worker } from '../../worker/client';
import { type Listener, WorkerLost } from '../../worker/thread';
import { engineOf } from '../engines';
import { lastLinkOf } from '../keeping/keeping';
import { loading, reportWithRetry } from '../page/loading';
import { messageOf, notify, onFault, report, state } from '../store';
import { reopenPages } from './navigation';

/** A second breakdown within this time waits for the reader, or one fault could loop for ever. */
const CALM_MS = 5000;

let lastRestart = Number.NEGATIVE_INFINITY;
/** Why there is no worker, while there is none. */
let failure: unknown;
let isRestarting = false;

const listener: Listener = {
  lost(error: WorkerLost): void {
    // A worker that never started is reported by whoever started it.
    if (!state.page || isRestarting) return;
    [failure, state.running] = [error, false];
    if (performance.now() - lastRestart > CALM_MS) void restart();
    else reportWithRetry(failure, restart);
  },
  waiting(): void {
    // By then the sequel is in the browser's cache. A failure is reported as the loss of the worker.
    loading(worker.ping())
      .then(completeCore)
      .catch(() => {});
  },
};

async function restart(): Promise<void> {
  if (isRestarting || !failure) return;
  const [cause, { own }] = [failure, state];
  isRestarting = true;
  try {
    await startWorker(listener, async (calls) => own && calls.useFile(own.source, own.choices));
  } catch (error) {
    failure = error;
    return reportWithRetry(failure, restart);
  } finally {
    [isRestarting, lastRestart] = [false, performance.now()];
  }
  failure = undefined;
  await reopenPages(lastLinkOf(state.page));
  if (failure || state.notice?.problem) return;
  notify({ lines: [messageOf(cause), 'Your work is back as it was a moment before.'], problem: true });
}

/** Tells whether nothing is left to report. */
function recover(error: unknown): boolean {
  if (isFatal(error)) {
    renewInstance();
    // Telling of it draws the page, which may break in the same way.
    if (state.notice?.lines[0] === describeFault(error)) return true;
    const refresh = (): void => engineOf(state.page).optionsChanged(state.page);
    reportWithRetry(describeFault(error), refresh);
    refresh();
    return true;
  }
  if (!(error instanceof WorkerLost)) return false;
  if (failure && !isRestarting) reportWithRetry(failure, restart);
  return true;
}

function uncaught(event: Event, error: unknown): void {
  if (error instanceof WorkerLost || error instanceof LoadError) event.preventDefault();
  report(error);
}

/** Rejects if the first worker does not start. */
export async function startComputing(): Promise<void> {
  await startWorker(listener);
  onFault(recover);
  addEventListener('error', (event) => event.error && uncaught(event, event.error));
  addEventListener('unhandledrejection', (event) => uncaught(event, event.reason));
  // Another page may do without whatever broke this one.
  addEventListener('hashchange', restart);
}
