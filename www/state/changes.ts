// What the controls do to the state.
import { readSettings } from '../wasm/glassnet';
import { engineOf } from './engines';
import { updateAddress } from './navigation';
import type { Options } from './options';
import { notify, setting, state } from './store';

export function changeSettings(changes: Record<string, string>): void {
  const { page } = state;
  const settings = readSettings(page.settings.pairs, Object.entries(changes));
  if (settings.problems.length) {
    notify({ lines: settings.problems, problem: true });
    return;
  }
  if (state.notice?.problem) notify(undefined);
  if (changes.data && changes.data !== setting('data')) {
    page.options.axes = '';
    page.brush = 0;
  }
  page.settings = settings;
  engineOf(page).settingsChanged(page);
  updateAddress();
}

export function changeOptions(changes: Partial<Options>): void {
  const { page } = state;
  page.options = { ...page.options, ...changes };
  engineOf(page).optionsChanged(page);
  updateAddress();
}
