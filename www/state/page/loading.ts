// What the reader is told while a part of Glassnet loads, and when it does not.

import { completeCore } from '../../worker/client';
import { messageOf, type Notice, notify, state } from '../store';
import { loadLessons } from './catalogue';

const LOADING: Notice = { lines: ['Loading…'] };
/** A quick load is not worth a word. */
const QUIET_MS = 300;

/** Gives `work`, and says so while it is slow. A notice with something to act on stays. */
export async function loading<T>(work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => state.notice?.problem || state.notice?.action || notify(LOADING), QUIET_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (state.notice === LOADING) notify(undefined);
  }
}

export function reportWithRetry(error: unknown, retry: () => unknown): void {
  const run = (): void => {
    notify(undefined);
    retry();
  };
  notify({ lines: [messageOf(error)], problem: true, action: { label: 'Try again', run } });
}

/** All that any page needs, beyond the first visit's playground. */
export async function loadPages(): Promise<void> {
  await loading(Promise.all([loadLessons(), completeCore()]));
}
