// Keeps the address bar, and the links to the other pages, in step with the state.
import type { Lesson } from '../../lessons/lesson';
import { type Linked, shortLink } from '../links/link';
import { inThisDisplay, shownAs } from '../page/display';
import { type Page, redraw, state } from '../store';
import { keepNow } from './keeping';
import { noteTab, places } from './tab';

/** The link to a lesson as the reader left it. */
export function addressOf(lesson: Lesson): string {
  return inThisDisplay(places.get(lesson.id)?.address ?? `#lesson=${lesson.id}`);
}

let addressTimer: ReturnType<typeof setTimeout> | undefined;

/** Gives up a change of address that is waiting. */
function dropAddress(): void {
  clearTimeout(addressTimer);
  addressTimer = undefined;
}

export function showAddress(address: string): void {
  dropAddress();
  history.replaceState({ work: state.page.work }, '', address);
  noteTab();
}

/** Counts them, so that one that waits for storage gives way to a later one. */
let arrivals = 0;

/** Call when the browser has come to an address. What it gives tells whether none has followed. */
export function beginArrival(): () => boolean {
  const arrival = ++arrivals;
  dropAddress();
  return () => arrival === arrivals;
}

/** The entry that is left gets any change that was waiting. */
export function pushAddress(fragment: string): void {
  arrivals += 1;
  if (addressTimer) showAddress(shortLink(state.page));
  history.pushState(null, '', inThisDisplay(fragment));
}

/** Call after changing what a link holds. The wait is for browsers that ration changes of address. */
export function updateAddress(): void {
  noteAddress(state.page);
  clearTimeout(addressTimer);
  // A link may have been followed whose event is still on its way.
  const isStillHere = (): boolean => history.state?.work === state.page.work;
  const timer = setTimeout(async () => {
    // A reload opens the kept work, so the address must not run ahead of it while the worker is held up.
    if (isStillHere()) await keepNow();
    if (timer === addressTimer && isStillHere()) showAddress(shortLink(state.page));
  }, 200);
  addressTimer = timer;
  redraw();
}

/** For a change of settings that is part of the link in the address bar. */
export function noteAddress(page: Page): void {
  notePlace(page, page.work);
}

export function notePlace(linked: Linked, work: string): void {
  places.set(linked.lesson.id, { address: shownAs(undefined, shortLink(linked)), work });
}
