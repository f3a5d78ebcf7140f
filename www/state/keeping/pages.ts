// The pages that the reader has been to, each as it was left.
import type { Lesson } from '../../lessons/lesson';
import type { Linked } from '../links/link';
import type { Page } from '../store';

export const pages = new Map<Lesson, Page>();

export function pageOf(linked: Linked): Page {
  return pages.get(linked.lesson) ?? { ...linked, work: '', window: { size: 10, first: [] }, brush: 0 };
}
