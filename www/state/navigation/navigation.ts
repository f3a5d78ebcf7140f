// Going from page to page: by a link, by Back and Forward, or to a piece of saved work.

import { completeCore } from '../../worker/client';
import { tellOfLostRules } from '../engines/rules';
import { beginArrival, noteAddress, notePlace, pushAddress, showAddress } from '../keeping/address';
import { adopt, keepNow, recall } from '../keeping/keeping';
import { forgetOwnTable } from '../keeping/own-data';
import { pageOf, pages } from '../keeping/pages';
import { places, recallTab } from '../keeping/tab';
import { type Data, freshId, isSameData, keyIn, readData, type Work } from '../keeping/work';
import { isPlain, type Linked, readLink, shortLink } from '../links/link';
import { shownAs } from '../page/display';
import { loading, loadPages, reportWithRetry } from '../page/loading';
import { redraw, report, setting, state } from '../store';
import { openLink } from './opening';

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
  const isLatest = beginArrival();
  if (state.page) void keepNow();
  try {
    if (!isPlain(location.hash)) await loadPages();
  } catch (error) {
    if (!state.page) throw error;
    return isLatest() ? reportWithRetry(error, arrive) : undefined;
  }
  const { lesson } = readLink(location.hash);
  await reading;
  const place = state.page && places.get(lesson.id);
  const returnedTo: string | undefined = history.state?.work;
  const name = returnedTo ?? (place?.address === shownAs(undefined, location.hash) ? place.work : undefined);
  const work = name && name !== pages.get(lesson)?.work ? await recall(name) : undefined;
  // The starter cannot read a state. Without the sequel the run is replayed, which only takes longer.
  if (work?.state) await loading(completeCore()).catch(() => {});
  // Only Back takes away the file that the user has opened since.
  const isOutdated = !returnedTo && state.own && work?.data && !isSameData(work.data, state.own);
  if (!isLatest()) return;
  if (!name || !work || isOutdated) {
    openLink();
    if (work && keyIn(work, 'rules') && !state.notice?.problem) tellOfLostRules();
    return;
  }
  const show = (): void => {
    if (isLatest()) openLink(true, { ...work, name });
    // The page in view has lost its data, so the next arrival must find its work again.
    else if (setting('data') === 'own') state.page.work = freshId();
  };
  reading = withData(work.data, show).catch(({ message }: Error) => {
    if (isLatest()) openLink();
    report(`Your saved work did not open. ${message}`);
  });
  await reading;
}

/** A new worker holds no runs, so each page must find its work again, as after a reload. */
export async function reopenPages(lastLink: string | undefined): Promise<void> {
  // The address may tell of the very change that the old worker broke on.
  if (lastLink && history.state?.work === state.page.work) {
    const { options, settings } = readLink(lastLink);
    Object.assign(state.page, { options, settings });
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

/** Goes to a page whose run the worker has been given already. */
export function goOnAt(linked: Linked): void {
  void keepNow();
  pages.set(linked.lesson, Object.assign(pageOf(linked), { work: freshId(), scene: linked.scene }));
  pushAddress(shortLink(linked));
  openLink();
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
