// The pages that the reader has been to, each as it was left.
import type { Lesson } from '../lessons/lesson';
import { noteAddress } from './address';
import type { Linked } from './link';
import { WITHOUT_TABLE } from './options';
import { type Page, setting, state } from './store';
import { freshId } from './work';

export const pages = new Map<Lesson, Page>();

export function pageOf(linked: Linked): Page {
  return pages.get(linked.lesson) ?? { ...linked, work: '', window: { size: 10, first: [] }, brush: 0 };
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
