// A data file in the dialog: looking it over, correcting how it is read, and taking it into use.

import type { Choices, Preview, ReadOptions, Roles } from '../wasm/glassnet_files';
import { completeCore, worker } from '../worker/client';
import type { Source } from '../worker/files';
import { changeSettings } from './changes';
import { packOwnRules, settleUnseen } from './engines/rules';
import { keepNow } from './keeping/keeping';
import { forgetOwnTable } from './keeping/own-data';
import { pages } from './keeping/pages';
import { freshId } from './keeping/work';
import { openAfresh } from './navigation/opening';
import { benchOf } from './page/bench';
import { PLAYGROUND, RULES, WORKBENCHES } from './page/catalogue';
import { inThisDisplay } from './page/display';
import { WITHOUT_TABLE } from './page/options';
import { notify, redraw, report, setting, state } from './store';

export interface Draft {
  source: Source;
  choices: Choices;
  /** Of earlier choices while it is `busy`. */
  preview?: Preview;
  busy?: boolean;
  /** Whether the file is no UTF-8, so that its code page is a guess for the user to check. */
  asksEncoding?: boolean;
  showsAll?: boolean;
  /** Whether it is being taken into use. */
  isTaken?: boolean;
}

let files = 0;

const isForNetwork = (): boolean => state.page.lesson.engine !== 'rules';
const firstChoices = (options: ReadOptions = {}): Choices => ({
  options,
  roles: { regression: isForNetwork() },
  network: isForNetwork(),
});

export async function openFile(file: Blob, name: string): Promise<void> {
  const turn = ++files;
  const opening = { lines: [`Opening ${name}…`] };
  notify(opening);
  try {
    const [blob] = await Promise.all([worker.copyFile(file), completeCore()]);
    const source = { id: freshId(), name, blob };
    if (state.notice === opening) notify(undefined);
    if (turn === files) await look({ source, choices: firstChoices() });
  } catch (error) {
    report(`${name}: ${(error as Error).message}`);
  }
}

/** Opens the dialog again on the data in use. */
export function reviewOwnData(): void {
  if (!state.own) return;
  const { source, choices } = state.own;
  const roles = { ...choices.roles, regression: choices.roles.regression && isForNetwork() };
  void look({ source, choices: { ...choices, roles, network: isForNetwork() } });
}

async function look(draft: Draft): Promise<void> {
  state.draft = draft;
  redraw();
  // The preview under way is followed by one of the latest choices.
  if (draft.busy) return;
  draft.busy = true;
  try {
    for (let shown: Choices | undefined; shown !== draft.choices && state.draft === draft; ) {
      shown = draft.choices;
      const preview = await worker.previewFile(draft.source, shown);
      const { problem } = preview;
      if (problem?.remedies.includes('encoding') && problem.line && !shown.options.encoding) {
        draft.asksEncoding = true;
        draft.choices = firstChoices({ encoding: 'windows-1252' });
      } else {
        const linked = shown.roles.target ? undefined : await asLinked({ ...draft, preview });
        if (linked && shown === draft.choices) draft.choices = linked;
        else draft.preview = preview;
      }
    }
  } catch (error) {
    closeDraft();
    report(`${draft.source.name}: ${(error as Error).message}`);
  }
  draft.busy = false;
  redraw();
}

/** The target and the group that were offered stay, whatever else changes. */
export function settled({ choices, preview }: Draft): Choices {
  if (choices.roles.target !== undefined) return choices;
  const shown = (role: string) => preview?.columns.find((column) => column.role === role)?.name;
  return { ...choices, roles: { ...choices.roles, target: shown('target'), group: shown('group') } };
}

/** The first choices without the group that was offered, if a waiting link was made on that table. */
async function asLinked(draft: Draft): Promise<Choices | undefined> {
  const mark = new URLSearchParams(state.page.awaits?.slice(1)).get('table');
  const { roles, ...rest } = settled(draft);
  if (!mark || !roles.group || mark === draft.preview?.table?.mark) return undefined;
  const choices = { ...rest, roles: { ...roles, group: undefined } };
  return (await worker.previewFile(draft.source, choices)).table?.mark === mark ? choices : undefined;
}

export function correct(options: ReadOptions, roles: Roles = {}): void {
  const { draft } = state;
  if (!draft) return;
  // Any of these may change the columns' names, to which the other choices refer.
  const renames = ['sheet', 'encoding', 'separator', 'header'].some((key) => key in options);
  const before = renames ? firstChoices({ ...draft.choices.options, types: [] }) : settled(draft);
  const kept = 'sheet' in options ? {} : before.options;
  draft.choices = { ...before, options: { ...kept, ...options }, roles: { ...before.roles, ...roles } };
  if (renames && draft.preview) draft.preview = { ...draft.preview, columns: [] };
  void look(draft);
}

export function forgetCorrections(): void {
  if (state.draft) void look({ source: state.draft.source, choices: firstChoices() });
}

export function closeDraft(): void {
  state.draft = undefined;
  void worker.closeFile();
  redraw();
}

export async function useDraft(): Promise<void> {
  const { draft } = state;
  if (!draft?.preview?.table || draft.busy) return;
  const own = {
    source: draft.source,
    choices: settled(draft),
    table: draft.preview.table,
    notes: draft.preview.notes,
  };
  draft.busy = draft.isTaken = true;
  notify(undefined);
  // Looking the columns over and changing nothing must not cost the work done on them.
  const isAsBefore =
    own.source === state.own?.source &&
    JSON.stringify(own.table) === JSON.stringify(state.own.table) &&
    JSON.stringify(own.choices.options) === JSON.stringify(state.own.choices.options);
  if (isAsBefore && setting('data') === 'own') return;
  await keepNow();
  const rulesPage = pages.get(RULES);
  const edited = rulesPage && own.source === state.own?.source ? await packOwnRules(rulesPage) : undefined;
  await worker.useFile(own.source, own.choices);
  state.own = own;
  forgetOwnTable();
  const { page } = state;
  if (page.awaits && setting('data') === 'own') {
    openAfresh(page.awaits);
  } else if (WORKBENCHES.includes(page.lesson)) {
    page.options = { ...page.options, ...WITHOUT_TABLE, weights: '' };
    if (edited) benchOf(rulesPage).incoming = edited;
    changeSettings({ data: 'own' });
    if (edited && rulesPage && rulesPage !== page) await settleUnseen(rulesPage);
  } else {
    location.hash = inThisDisplay(`#lesson=${isForNetwork() ? PLAYGROUND.id : 'rules'}&data=own`);
  }
}
