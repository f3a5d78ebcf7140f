// Keeps the address bar and the state in step.
import type { Lesson } from '../lessons/lesson';
import { worker } from '../worker/client';
import { inThisDisplay, shownAs } from './display';
import { engineOf } from './engines';
import { askForOwnData } from './intake';
import { adopt, keepNow, recall } from './keeping';
import { isPlain, type Linked, readLink, shortLink } from './link';
import { loadPages, reportWithRetry } from './loading';
import { WITHOUT_TABLE } from './options';
import { setDisplay } from './presenting';
import { notify, type Page, redraw, report, setting, state } from './store';
import { noteTab, places, recallTab } from './tab';
import { type Data, freshId, isSameData, readData, type Work } from './work';

const pages = new Map<Lesson, Page>();

/** Counts them, so that one that waits for storage gives way to a later one. */
let arrivals = 0;
/** The last change of the user's data, which an arrival must not overtake. */
let reading: Promise<unknown> | undefined;

export async function followLinks(): Promise<void> {
  if (readLink(location.hash).display !== 'embed') recallTab();
  // Back and Forward come to entries that name their work, and two of those may have one address.
  addEventListener('popstate', () => history.state && arrive());
  addEventListener('hashchange', () => history.state || arrive());
  await arrive();
}

/** Opens the address, or the work that the tab left there if the page no longer holds it. */
async function arrive(): Promise<void> {
  const arrival = ++arrivals;
  clearTimeout(addressTimer);
  if (state.page) void keepNow();
  try {
    if (!isPlain(location.hash)) await loadPages();
  } catch (error) {
    if (!state.page) throw error;
    return arrival === arrivals ? reportWithRetry(error, arrive) : undefined;
  }
  const { lesson } = readLink(location.hash);
  await reading;
  const place = state.page && places.get(lesson.id);
  const returnedTo: string | undefined = history.state?.work;
  const name = returnedTo ?? (place?.address === shownAs(undefined, location.hash) ? place.work : undefined);
  const work = name && name !== pages.get(lesson)?.work ? await recall(name) : undefined;
  // Only Back takes away the file that the user has opened since.
  const isOutdated = !returnedTo && state.own && work?.data && !isSameData(work.data, state.own);
  if (arrival !== arrivals) return;
  if (!name || !work || isOutdated) return openLink();
  const show = (): void => {
    if (arrival === arrivals) openLink(true, { ...work, name });
    // The page in view has lost its data, so the next arrival must find its work again.
    else if (setting('data') === 'own') state.page.work = freshId();
  };
  reading = withData(work.data, show).catch(({ message }: Error) => {
    if (arrival === arrivals) openLink();
    report(`Your saved work did not open. ${message}`);
  });
  await reading;
}

/** A new worker holds no runs, so each page must find its work again, as after a reload. */
export async function reopenPages(lastLink: string | undefined): Promise<void> {
  // The address may tell of the very change that the old worker broke on.
  if (lastLink && history.state?.work === state.page.work) {
    Object.assign(state.page, { options: readLink(lastLink).options, settings: readLink(lastLink).settings });
    noteAddress(state.page);
    showAddress(shortLink(state.page));
  }
  for (const page of pages.values()) page.work = '';
  await arrive();
}

/** Makes `data` the user's own, and calls `show` in the same breath. */
async function withData(data: Data | undefined, show: () => void): Promise<void> {
  if (!data || isSameData(data, state.own)) return show();
  state.own = await readData(data).catch(({ message }: Error) => {
    throw new Error(`Its data cannot be read. ${message}`);
  });
  show();
  forgetOwnTable();
}

/** Goes to a link, and starts its work from the beginning. */
export function openAfresh(fragment: string): void {
  void keepNow();
  pushAddress(fragment);
  openLink(true);
}

/** Goes to a page whose run the worker has been given already. */
export function goOnAt(linked: Linked): void {
  void keepNow();
  pages.set(linked.lesson, Object.assign(pageOf(linked), { work: freshId(), scene: linked.scene }));
  pushAddress(shortLink(linked));
  openLink();
}

function pageOf(linked: Linked): Page {
  return pages.get(linked.lesson) ?? { ...linked, work: '', window: { size: 10, first: [] }, brush: 0 };
}

/** Goes to the first. The others wait on their own pages. If their data is unreadable, nothing changes. */
export async function openWork(works: Work[]): Promise<void> {
  await Promise.all([keepNow(), loadPages()]);
  const [first, ...others] = works.map((work) => ({ ...work, name: freshId() }));
  if (!first) return;
  await withData(works.find(({ data }) => data)?.data, () => {
    // The whole link may tell of the user's data, so it stays out of the address bar.
    pushAddress(shortLink(readLink(first.link)));
    openLink(true, first);
  });
  for (const work of others) {
    const linked = readLink(work.link);
    if (linked.lesson === state.page.lesson) continue;
    notePlace(linked, work.name);
    adopt(work.name, work);
  }
  redraw();
}

function pushAddress(fragment: string): void {
  arrivals += 1;
  if (addressTimer) showAddress(shortLink(state.page));
  history.pushState(null, '', inThisDisplay(fragment));
}

/** The address, or a piece of work in its place. */
function openLink(afresh = false, work?: Work & { name: string }): void {
  setDisplay(readLink(location.hash).display);
  const { moment, isWhole, problems, display: _, ...linked } = readLink(work?.link ?? location.hash);
  const { lesson } = linked;
  const page = pageOf(linked);
  // Back and Forward return to a link's work as it stands now, unless other work has taken its place.
  const isReturn = history.state?.work === page.work;
  const isAnotherScene = page.scene !== linked.scene;
  const restarts = afresh || isAnotherScene || !page.work || (isWhole && !isReturn);
  const isOtherWork = restarts || (!isReturn && shortLink(linked) !== shortLink(page));
  if (restarts || !isWhole) Object.assign(page, linked);
  if (isOtherWork) page.work = work?.name ?? freshId();
  if (work) adopt(work.name, work);
  if (isAnotherScene) Object.assign(page, { snapshot: undefined, selected: undefined });
  pages.set(lesson, page);
  noteAddress(page);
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
  const isOwn = setting('data') === 'own';
  const isOtherTable = isOwn && state.own && moment.table && moment.table !== state.own.table.mark;
  if (restarts && isOtherTable) {
    // Rules that were learned now would pass for the sender's.
    page.options = { ...page.options, ...WITHOUT_TABLE };
    warnOfOtherTable();
  }
  const lacksData = isOwn && (!state.own || isOtherTable);
  if (restarts) page.awaits = lacksData && isWhole ? location.hash : undefined;
  if (restarts && open) open(page, lacksData ? {} : moment, work?.state);
  else settingsChanged(page);
}

function warnOfOtherTable(): void {
  const anyway = location.hash.replace(/&table=\w+/, '');
  notify({
    lines: [
      'This link was made with other data, or with another target or choice of columns.',
      'Open the sender’s file, or press Review columns and choose as they did.',
    ],
    problem: true,
    action: { label: 'Open it anyway', run: () => openAfresh(anyway) },
  });
}

/** Options that count a table's columns or classes mean nothing in the user's next one. */
export function forgetOwnTable(): void {
  for (const page of pages.values()) {
    if (page === state.page || setting('data', page) !== 'own') continue;
    page.options = { ...page.options, ...WITHOUT_TABLE };
    // Back then finds the work that was done on the last one.
    page.work = freshId();
    noteAddress(page);
  }
}

/** The link to a lesson as the reader left it. */
export function addressOf(lesson: Lesson): string {
  return inThisDisplay(places.get(lesson.id)?.address ?? `#lesson=${lesson.id}`);
}

let addressTimer: ReturnType<typeof setTimeout> | undefined;

export function showAddress(address: string): void {
  clearTimeout(addressTimer);
  addressTimer = undefined;
  history.replaceState({ work: state.page.work }, '', address);
  noteTab();
}

/** Call after changing what a link holds. The wait is for browsers that ration changes of address. */
export function updateAddress(): void {
  noteAddress(state.page);
  clearTimeout(addressTimer);
  // A link may have been followed whose event is still on its way.
  const isStillHere = (): boolean => history.state?.work === state.page.work;
  addressTimer = setTimeout(() => isStillHere() && showAddress(shortLink(state.page)), 200);
  redraw();
}

/** For a change of settings that is part of the link in the address bar. */
export function noteAddress(page: Page): void {
  notePlace(page, page.work);
}

function notePlace(linked: Linked, work: string): void {
  places.set(linked.lesson.id, { address: shownAs(undefined, shortLink(linked)), work });
}
