// Keeps the address bar and the state in step.
import type { Lesson } from '../lessons/lesson';
import { worker } from '../worker/client';
import { engineOf } from './engines';
import { askForOwnData } from './intake';
import { readLink, shortLink } from './link';
import { WITHOUT_TABLE } from './options';

import { notify, type Page, redraw, setting, state } from './store';

const pages = new Map<Lesson, Page>();
const addresses = new Map<Lesson, string>();

export function followLinks(): void {
  addEventListener('hashchange', () => openLink());
  openLink(true);
}

/** Goes to a link, and starts its work from the beginning, or from a saved `state` of its run. */
export function openAfresh(fragment: string, saved?: Uint8Array): void {
  if (addressTimer) showAddress(shortLink(state.page));
  history.pushState(null, '', fragment);
  openLink(true, saved);
}

function openLink(afresh = false, saved?: Uint8Array): void {
  const { moment, isWhole, problems, ...linked } = readLink(location.hash);
  const { lesson } = linked;
  const page: Page = pages.get(lesson) ?? { ...linked, work: '', window: { size: 10, first: [] }, brush: 0 };
  // Back and Forward return to a link's work as it stands now, unless other work has taken its place.
  const isReturn = history.state?.work === page.work;
  const isAnotherScene = page.scene !== linked.scene;
  const restarts = afresh || isAnotherScene || !page.work || (isWhole && !isReturn);
  if (restarts || !isWhole) Object.assign(page, linked);
  if (restarts) page.work = crypto.getRandomValues(new BigUint64Array(1)).join();
  if (isAnotherScene) Object.assign(page, { snapshot: undefined, selected: undefined });
  pages.set(lesson, page);
  addresses.set(lesson, shortLink(page));
  state.page = page;
  state.running = false;
  showAddress(location.href);
  document.title = `${lesson.title} · Glassnet`;
  notify(
    problems.length ? { lines: ['Part of this link was left out.', ...problems], problem: true } : undefined,
  );
  askForOwnData();

  void worker.leave();
  const { open, settingsChanged } = engineOf(page);
  const lacksData = setting('data') === 'own' && !state.own;
  if (restarts) page.awaits = lacksData && isWhole ? location.hash : undefined;
  if (restarts && open) open(page, lacksData ? {} : moment, saved);
  else settingsChanged(page);
}

/** Options that count a table's columns or classes mean nothing in the user's next one. */
export function forgetOwnTable(): void {
  for (const [lesson, page] of pages) {
    if (page === state.page || setting('data', page) !== 'own') continue;
    page.options = { ...page.options, ...WITHOUT_TABLE };
    addresses.set(lesson, shortLink(page));
  }
}

/** The link to a lesson as the reader left it. */
export function addressOf(lesson: Lesson): string {
  return addresses.get(lesson) ?? `#lesson=${lesson.id}`;
}

let addressTimer: ReturnType<typeof setTimeout> | undefined;

export function showAddress(address: string): void {
  clearTimeout(addressTimer);
  addressTimer = undefined;
  history.replaceState({ work: state.page.work }, '', address);
}

/** Call after changing what a link holds. The wait is for browsers that ration changes of address. */
export function updateAddress(): void {
  const address = shortLink(state.page);
  addresses.set(state.page.lesson, address);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => showAddress(address), 200);
  redraw();
}

/** For a change of settings that is part of the link in the address bar. */
export function noteAddress(page: Page): void {
  addresses.set(page.lesson, shortLink(page));
}
