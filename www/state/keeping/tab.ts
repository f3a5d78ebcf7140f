// What a tab remembers over a reload: where each of its pages was left, and where their work is saved.
import { state } from '../store';

const NAME = 'glassnet-tab-1';
/** More than a browser's history of one tab. */
const MOST_SLOTS = 100;

/** Where a stretch of work is saved. A tab writes only under keys that it made since it was loaded. */
export interface Slot {
  key: string;
  /** `inherited` is from before a reload, and is replaced. `borrowed` may be another tab's, and is left. */
  tenure: 'own' | 'inherited' | 'borrowed';
}

/** By lesson. */
export const places = new Map<string, { address: string; work: string }>();
/** By the name of the work. */
export const slots = new Map<string, Slot>();

let isRecalled = false;

/** An iframe shares its storage with the full page, and must leave it alone. */
export const keepsWork = (): boolean => isRecalled && state.display !== 'embed';

export function recallTab(): void {
  isRecalled = true;
  try {
    const before = JSON.parse(sessionStorage.getItem(NAME) ?? '{}');
    for (const [lesson, place] of before.places ?? []) places.set(lesson, place);
    // A duplicated tab starts with a copy of the storage of one that is still open.
    for (const [work, { key, tenure }] of before.slots ?? []) {
      slots.set(work, { key, tenure: before.isOpen || tenure === 'borrowed' ? 'borrowed' : 'inherited' });
    }
  } catch {
    // The first save reports blocked storage.
  }
  addEventListener('pageshow', () => noteTab());
  addEventListener('pagehide', () => noteTab(false));
}

export function storeTab(isOpen = true): void {
  if (!keepsWork()) return;
  const tab = { isOpen, places: [...places], slots: [...slots].slice(-MOST_SLOTS) };
  sessionStorage.setItem(NAME, JSON.stringify(tab));
}

/** For when no work is at stake. */
export function noteTab(isOpen = true): void {
  try {
    storeTab(isOpen);
  } catch {
    // As above.
  }
}
