// The user's own data in use, which all pages share. It never reaches a link.
import { readSettings } from '../../wasm/glassnet';
import type { Choices, TableSummary } from '../../wasm/glassnet_files';
import { worker } from '../../worker/client';
import type { Source } from '../../worker/files';
import { WITHOUT_TABLE } from '../page/options';
import { notify, type Page, setting, state } from '../store';
import { noteAddress } from './address';
import { pages } from './pages';
import { freshId } from './work';

export interface Own {
  source: Source;
  choices: Choices;
  table: TableSummary;
  notes: string[];
}

/** Call when a page comes to `data=own`. */
export function askForOwnData(): void {
  if (setting('data') !== 'own' || state.own || state.notice?.problem) return;
  const lines = [
    'This needs a data file, which a link never holds. Open the file, or look for it under File, in the saved work.',
  ];
  notify({ lines, problem: true, asksForFile: true });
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

/** Undo has brought back a run on this data. */
export function restoreOwnData(own: Own): void {
  if (own === state.own) return;
  void worker.restoreFile(own.source, own.choices);
  state.own = own;
  forgetOwnTable();
}

/** Gives a network the outputs that the user's target needs: a plain sum for a number. */
export function suitOutputs(page: Page): void {
  if (setting('data', page) !== 'own' || !state.own) return;
  const hasClasses = state.own.table.classes.length > 0;
  const isUnsuited = hasClasses
    ? setting('output', page) === 'identity'
    : setting('loss', page) !== 'squared';
  if (isUnsuited)
    page.settings = readSettings(page.settings.pairs, [['output', hasClasses ? 'softmax' : 'identity']]);
}
