// Keeps the address bar and the state in step.
import type { Lesson } from '../lessons/lesson';
import { worker } from '../worker/client';
import { engineOf } from './engines';
import { askForOwnData } from './intake';
import { fullLink, readLink, shortLink } from './link';
import { WITHOUT_TABLE } from './options';
import { openAtEpoch } from './run';
import { notify, type Page, redraw, setting, state } from './store';

const VISITED = 'visited';

const pages = new Map<Lesson, Page>();
const addresses = new Map<Lesson, string>();

export function followLinks(): void {
  addEventListener('hashchange', () => openLink());
  openLink(true);
}

/** Goes to a link, and starts its run from the beginning. */
export function openAfresh(fragment: string): void {
  history.replaceState(VISITED, '', shortLink(state.page));
  history.pushState(null, '', fragment);
  openLink(true);
}

function openLink(afresh = false): void {
  clearTimeout(addressTimer);
  const { epoch, isWhole, problems, ...linked } = readLink(location.hash);
  // A link restarts its run when it is followed, but not when Back or Forward returns to it.
  const isFollowed = history.state !== VISITED;
  history.replaceState(VISITED, '');
  const { lesson } = linked;
  const page = pages.get(lesson) ?? { ...linked, window: { size: 10, first: [] }, brush: 0 };
  const isAnotherScene = page.scene !== linked.scene;
  pages.set(lesson, Object.assign(page, linked));
  addresses.set(lesson, shortLink(page));
  state.page = page;
  state.running = false;
  document.title = `${lesson.title} · Glassnet`;
  notify(
    problems.length ? { lines: ['Part of this link was left out.', ...problems], problem: true } : undefined,
  );
  askForOwnData();

  void worker.leave();
  engineOf(page).settingsChanged(page);
  if (isAnotherScene) Object.assign(page, { snapshot: undefined, selected: undefined });
  const restarts = afresh || isAnotherScene || (isFollowed && (isWhole || epoch !== undefined));
  if (restarts && !lesson.engine) void openAtEpoch(epoch ?? 0);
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

/** Call after changing what a link holds. The wait is for browsers that ration changes of address. */
export function updateAddress(): void {
  const address = shortLink(state.page);
  addresses.set(state.page.lesson, address);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(VISITED, '', address), 200);
  redraw();
}

export async function copyLink(): Promise<void> {
  const link = new URL(fullLink(state.page), location.href).href;
  const edits = state.page.snapshot?.edited
    ? ' It holds the present settings and the seed, but not what was drawn, edited or changed along the way.'
    : '';
  const partial = setting('data') === 'own' ? `${edits} It holds nothing of your data.` : edits;
  try {
    await navigator.clipboard.writeText(link);
    notify({ lines: [`Link copied.${partial}`] });
  } catch {
    clearTimeout(addressTimer);
    history.replaceState(VISITED, '', link);
    notify({
      lines: [`The browser kept the clipboard closed. Copy the link from the address bar.${partial}`],
    });
  }
}
