// Keeps the address bar, and the links to the other pages, in step with the state.
import type { Lesson } from '../lessons/lesson';
import { inThisDisplay, shownAs } from './display';
import { keepNow } from './keeping';
import { type Linked, shortLink } from './link';
import { type Page, redraw, state } from './store';
import { noteTab, places } from './tab';

/** The link to a lesson as the reader left it. */
export function addressOf(lesson: Lesson): string {
  return inThisDisplay(places.get(lesson.id)?.address ?? `#lesson=${lesson.id}`);
}

let addressTimer: ReturnType<typeof setTimeout> | undefined;

/** Gives up a change of address that is waiting. */
export function dropAddress(): void {
  clearTimeout(addressTimer);
  addressTimer = undefined;
}

/** Makes it at once. */
export function flushAddress(): void {
  if (addressTimer) showAddress(shortLink(state.page));
}

export function showAddress(address: string): void {
  dropAddress();
  history.replaceState({ work: state.page.work }, '', address);
  noteTab();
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
