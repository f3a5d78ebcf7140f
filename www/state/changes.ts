// What the controls do to the state.

import type { Scene } from '../lessons/lesson';
import { readSettings } from '../wasm/glassnet';
import { engineOf } from './engines';
import { updateAddress } from './keeping/address';
import { askForOwnData } from './keeping/own-data';
import { type Linked, shortLink, startOf } from './links/link';
import { openAfresh } from './navigation/opening';
import { type Options, WITHOUT_TABLE } from './page/options';
import { notify, setting, state } from './store';

export function changeSettings(changes: Record<string, string>): void {
  const { page } = state;
  const settings = readSettings(page.settings.pairs, Object.entries(changes));
  if (settings.problems.length) {
    notify({ lines: settings.problems, problem: true });
    return;
  }
  if (state.notice?.problem) notify(undefined);
  const isChanged = (key: string): boolean => key in changes && changes[key] !== setting(key);
  if (isChanged('data')) page.brush = 0;
  // Given first weights, and a view of them, belong to one network.
  if (!page.lesson.engine && ['data', 'hidden', 'seed', 'start'].some(isChanged)) {
    page.options = { ...page.options, weights: '', from: '', reach: '' };
  }
  if (isChanged('data')) page.options = { ...page.options, ...WITHOUT_TABLE };
  const hasOtherData = isChanged('data');
  page.settings = settings;
  if (hasOtherData) askForOwnData();
  engineOf(page).settingsChanged(page);
  updateAddress();
}

export function changeOptions(changes: Partial<Options>): void {
  const { page } = state;
  page.options = { ...page.options, ...changes };
  engineOf(page).optionsChanged(page);
  updateAddress();
}

/** Always from its start, even if it is the present one. */
export function openScene(scene: Scene): void {
  replacePage(startOf(state.page.lesson, scene));
}

/** A run offers its own Undo. An exercise is all in its link, so going back restores it. */
export function replacePage(next: Linked, keepsNumbers = false): void {
  const { lesson, scene, options } = state.page;
  const start = startOf(lesson, scene);
  const hadOwnNumbers =
    shortLink({ ...state.page, options: { ...options, step: start.options.step } }) !== shortLink(start);
  openAfresh(shortLink(next));
  if (
    lesson.engine === 'walkthrough' &&
    !keepsNumbers &&
    (hadOwnNumbers || (next.scene === scene && shortLink(next) !== shortLink(start)))
  ) {
    notify({
      lines: ['The exercise has other numbers now.'],
      action: { label: 'Undo', run: () => history.back() },
    });
  }
}

/** Stops the page's long computations, or lets them go on. */
export function cancelStudies(cancelled: boolean): void {
  state.page.cancelled = cancelled;
  engineOf(state.page).optionsChanged(state.page);
}
