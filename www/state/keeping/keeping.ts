// Saves the page's work in the browser as it changes.
import { WorkerLost } from '../../worker/thread';
import { shortLink, startOf } from '../links/link';
import { rulesAreSettled } from '../page/bench';
import { notify, type Page, setting, state } from '../store';
import { fetchWork, put } from './shelf';
import { keepsWork, slots, storeTab } from './tab';
import { freshId, isSameData, keyIn, type Work, workOf } from './work';

const GAP_MS = { paused: 50, running: 1000 };
/** A larger network waits longer, so that saving takes the same small share of the time. */
const BYTES_A_MS = 1000;
const MOST_REMEMBERED = 40;

interface Latest extends Work {
  hasEditedRules?: boolean;
  /** Whether it is an earlier moment of a run that has gone further. */
  isRewound?: boolean;
  /** Whether it was opened, and the page has not been seen to match it yet. */
  isUnconfirmed?: boolean;
  isStored?: boolean;
}

/** By the name of the work. Back finds it here, even without storage. */
const latest = new Map<string, Latest>();

/** Why nothing is being saved, if that is so. */
export let storageProblem: string | undefined;
let hasComplained = false;

export function storageFailed(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  storageProblem = `Your work is not being kept: the browser’s storage is ${isFull ? 'full' : 'blocked'}. Save a project file instead${isFull ? ', or erase saved work' : ''}.`;
  if (hasComplained) return;
  hasComplained = true;
  const earlier = state.notice?.problem ? state.notice : undefined;
  notify({ ...earlier, lines: [...(earlier?.lines ?? []), storageProblem], problem: true });
}

function remember(name: string, work: Latest): void {
  latest.delete(name);
  latest.set(name, work);
  for (const oldest of [...latest.keys()].slice(0, -MOST_REMEMBERED)) latest.delete(oldest);
}

export async function recall(name: string): Promise<Work | undefined> {
  const slot = keepsWork() ? slots.get(name) : undefined;
  if (latest.has(name) || !slot) return latest.get(name);
  const work = await fetchWork(slot.key).catch(storageFailed);
  if (work) remember(name, { ...work, isStored: slot.tenure !== 'borrowed' });
  return work ?? undefined;
}

/** Call when work is given to a page, now or for its next visit. */
export function adopt(name: string, { link, state, data }: Work): void {
  const work = { link, state, data, isUnconfirmed: true, isStored: latest.get(name)?.isStored };
  remember(name, work);
  if (!work.isStored) void store(name, work, false);
}

/** Settles when the latest write has ended, however it went. */
let writing: Promise<unknown> | undefined;

async function store(name: string, work: Latest, sparesLast: boolean): Promise<void> {
  if (!keepsWork()) return;
  const last = sparesLast ? undefined : slots.get(name);
  const key = last?.tenure === 'own' ? last.key : freshId();
  slots.delete(name);
  slots.set(name, { key, tenure: 'own' });
  work.isStored = true;
  try {
    // The tab learns the key first, since a reload may come before the answer.
    const written = put(key, work, last?.tenure === 'inherited' ? last.key : undefined);
    writing = written.catch(() => {});
    await Promise.all([written, (async () => storeTab())()]);
    storageProblem = undefined;
  } catch (error) {
    work.isStored = false;
    if (last && slots.get(name)?.key === key) slots.set(name, last);
    storageFailed(error);
  }
}

const hasResults = (work: Work): boolean =>
  ['rules', 'points', 'removed', 'live', 'weights'].some((key) => keyIn(work, key)) ||
  !/^0?$/.test(keyIn(work, 'epoch'));

/** Whether saving `now` over `before` would lose something that the page no longer holds. */
function displaces(now: Latest, before: Latest): boolean {
  if (!isSameData(now.data, before.data)) return true;
  if (now.isRewound && !before.isRewound) return true;
  if (before.isUnconfirmed) return now.link !== before.link;
  if (keyIn(now, 'data') !== keyIn(before, 'data')) return hasResults(before);
  return !!before.hasEditedRules && !now.hasEditedRules && keyIn(now, 'rules') !== keyIn(before, 'rules');
}

/** What was kept before stands, and the loss of the worker has a message of its own. */
function unlessLost(error: unknown): undefined {
  if (!(error instanceof WorkerLost)) throw error;
}

function isReady(page: Page): boolean {
  if (!page.work || (setting('data', page) === 'own' && !state.own)) return false;
  return page.lesson.engine !== 'rules' || rulesAreSettled();
}

let lastSeen: { name: string; link: string } | undefined;

/** The page's link when the worker last answered for it, whether or not that was worth saving. */
export const lastLinkOf = ({ work }: Page): string | undefined =>
  lastSeen?.name === work ? lastSeen.link : undefined;

let seen: unknown[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
const last = { time: 0, bytes: 0, wasRunning: false };

/** Call before anything takes the place of the page or its data. */
export async function keepNow(): Promise<void> {
  clearTimeout(timer);
  const { page } = state;
  if (!isReady(page)) return;
  const name = page.work;
  const isChanged = shortLink(page) !== shortLink(startOf(page.lesson, page.scene));
  const hasEditedRules = page.rules?.shown?.isOwn;
  Object.assign(last, { time: performance.now(), wasRunning: state.running });
  const isRewound = page.rewinding !== undefined || page.snapshot?.isRewound;
  const work = await workOf(page).catch(unlessLost);
  if (!work) return;
  const now: Latest = { ...work, hasEditedRules, isRewound };
  lastSeen = { name, link: now.link };
  last.bytes = now.link.length + (now.state?.length ?? 0);
  // A hidden tab trains on, but draws nothing.
  if (state.running) schedule();

  const before = latest.get(name);
  if (!before && !isChanged && !hasResults(now)) return;
  const isSame = before?.link === now.link && isSameData(before.data, now.data);
  if (isSame && before.isStored && (!now.state || indexedDB.cmp(now.state, before.state ?? 0) === 0)) {
    Object.assign(before, { hasEditedRules, isUnconfirmed: false });
    await writing;
  } else {
    remember(name, now);
    await store(name, now, before !== undefined && displaces(now, before));
  }
}

function schedule(): void {
  const hasJustPaused = last.wasRunning && !state.running;
  const gap = hasJustPaused ? 0 : GAP_MS[state.running ? 'running' : 'paused'] + last.bytes / BYTES_A_MS;
  clearTimeout(timer);
  timer = setTimeout(keepNow, last.time + gap - performance.now());
}

/** Call after each frame. */
export function keepSoon(): void {
  const { page, own, running } = state;
  const parts = [page.work, page.settings, page.options, page.snapshot, page.rules, own, running];
  if (parts.some((part, index) => part !== seen[index])) schedule();
  seen = parts;
}
