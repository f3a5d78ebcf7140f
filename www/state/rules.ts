// Drives the rule learner in the worker.
import type { Aims, CaseView, RulesSession, RulesStatus, RulesView } from '../wasm/glassnet';
import { worker } from '../worker/client';
import { callHelpers, dismissHelpers } from '../worker/crew';
import type { RuleEdit } from '../worker/rules';
import { updateAddress } from './address';
import { changeOptions } from './changes';
import type { Engine } from './engines';
import { type Film, replay, stopReplay } from './film';
import type { Moment } from './link';
import { axesOf, numbersOf, type Options } from './options';
import { accept, refuse } from './refusal';
import { checkTask, notify, type Page, redraw, report, setting, state } from './store';
import { wantsOf } from './wants';

/** What the reader has picked in a page of rules, and how far the work has got. */
export interface Bench {
  /** A position in the list of rules, where the default comes last. */
  selected?: number;
  /** Whether the reader's own rules are shown in place of learned ones. */
  own: boolean;
  case?: CaseView;
  /** A link's rules, or as a rule file those for the columns as they were, until the worker has them. */
  incoming?: string | Blob;
  status?: RulesStatus;
  film: Film;
}

const benches = new WeakMap<Page, Bench>();

export function benchOf(page: Page = state.page): Bench {
  const bench = benches.get(page) ?? { own: false, film: { frames: [] } };
  benches.set(page, bench);
  return bench;
}

export function groupsOf({ groups }: Options): number[][] {
  return groups ? groups.split(';').map((group) => numbersOf(group).map((column) => column - 1)) : [];
}

function aimsOf({ options }: Page): Aims {
  return { classWeights: numbersOf(options['class-weights']), groups: groupsOf(options) };
}

function viewOf(page: Page): RulesView {
  const { axes, conditions, caution, uncertainty } = page.options;
  const { own, selected, case: chosen } = benchOf(page);
  const { tradeOff = false, equivalents = false } = wantsOf(page) ?? {};
  return {
    axes: axesOf(axes),
    size: conditions ? Number(conditions) : undefined,
    caution: Number(caution),
    uncertainty: Number(uncertainty) / 100,
    own,
    selected,
    case: chosen,
    tradeOff,
    equivalents,
  };
}

function tellOfLostRules(): void {
  notify({ lines: ['Your own rules were for the last data. They are under File, in the saved work.'] });
}

/** Tells whether they suit the table. */
async function takeRules({ lesson: { id } }: Page, rules: string | Blob): Promise<boolean> {
  try {
    await (rules instanceof Blob ? worker.loadRules(id, rules) : worker.editRules(id, 'readRules', [rules]));
    return true;
  } catch (error) {
    if (typeof rules === 'string') report(error);
    return false;
  }
}

async function fetchSnapshot(page: Page): Promise<void> {
  const [bench, before, { settings, options }] = [benchOf(page), page.rules, page];
  const asked = worker.rulesReport(page.lesson.id, settings.pairs, aimsOf(page), viewOf(page));
  const rules = await asked.catch((error) => refuse(page, settings, error));
  if (!rules) return;
  accept(page, settings);
  page.rules = rules;
  const { incoming } = bench;
  if (incoming && page.settings === settings) {
    bench.incoming = undefined;
    bench.own = await takeRules(page, incoming);
    if (!bench.own && incoming instanceof Blob) tellOfLostRules();
    return fetchSnapshot(page);
  }
  if (!rules.found && (before?.found || options.find === '')) bench.film = { frames: [] };

  if (!rules.shown) Object.assign(bench, { selected: undefined, case: undefined });
  const problem = rules.failure ?? rules.shown?.case?.problem;
  const awaitsFile = setting('data', page) === 'own' && !state.own;
  if (problem && page === state.page && options.find && !awaitsFile) report(problem);
  if (before?.own && !rules.shown && !rules.own && !state.notice) tellOfLostRules();
  if (page.settings === settings && page.options === options) checkTask(page);
}

/** Tells whether any work is left. */
async function workOn(page: Page): Promise<boolean> {
  const bench = benchOf(page);
  const { status, frames } = await worker.workOnRules(page.lesson.id, bench.film.frames.length);
  bench.status = status;
  bench.film.frames.push(...frames);
  stale ||= status?.share === 1;
  return status !== undefined;
}

let driving = false;
let stale = false;
let fetching = false;

/** Whether the worker's rules are those of the page's present state. */
export const rulesAreSettled = (): boolean => !stale && !fetching;

/** A slice at a time, so that any change gets its turn in between. */
async function drive(): Promise<void> {
  stale = true;
  redraw();
  if (driving) return;
  driving = true;
  try {
    let busy = false;
    while ((stale || busy) && state.page.lesson.engine === 'rules') {
      const { page } = state;
      if (stale) {
        stale = false;
        fetching = true;
        await fetchSnapshot(page);
        fetching = false;
        busy = page.rules !== undefined;
      } else {
        if (!page.options.find) benchOf(page).status = undefined;
        busy = page.options.find !== '' && !page.cancelled && (await workOn(page));
        if (busy) callHelpers({ page: page.lesson.id, kind: 'rules' });
      }
      redraw();
    }
  } finally {
    [driving, fetching] = [false, false];
    dismissHelpers();
  }
}

function open(page: Page, { rules }: Moment): void {
  Object.assign(benchOf(page), { own: false, selected: undefined, case: undefined, incoming: rules });
  page.cancelled = false;
  void drive();
}

export const rulesEngine: Engine = { settingsChanged: drive, optionsChanged: drive, open };

export function findRules(): void {
  const bench = Object.assign(benchOf(), { own: false, selected: undefined });
  state.page.cancelled = false;
  notify(undefined);
  changeOptions({ find: 'on' });
  replay(bench.film, () => bench.status?.task === 'search' || !state.page.rules?.found);
}

/** Changes which learned set is shown. The reader's own set is kept for later. */
export function chooseRules(changes: Partial<Options>): void {
  Object.assign(benchOf(), { own: false, selected: undefined });
  stopReplay(benchOf().film);
  changeOptions(changes);
}

/** The recommended set is left unnamed, so that cross-validation recommends in each fold too. */
export function chooseSize(position: number): void {
  const found = state.page.rules?.found;
  const conditions = position === found?.recommended ? undefined : found?.sets[position]?.conditions;
  chooseRules({ conditions: String(conditions ?? '') });
}

/** The position of the chosen γ among those on offer. */
export function cautionStep({ rules, options }: Page): number {
  return Math.max(rules?.cautions.findLastIndex((caution) => caution <= Number(options.caution)) ?? 0, 0);
}

export function chooseCaution(step: number): void {
  chooseRules({ caution: step ? String(state.page.rules?.cautions[step]) : '' });
}

export function changeBench(changes: Partial<Bench>): void {
  stopReplay(Object.assign(benchOf(), changes).film);
  if (state.notice?.problem) notify(undefined);
  void drive();
}

/** The changed rules become the reader's own. */
export async function editRules<Name extends RuleEdit>(
  name: Name,
  ...values: Parameters<RulesSession[Name]>
): Promise<void> {
  const { page } = state;
  const displaces = page.rules?.own && (!benchOf(page).own || name === 'useEquivalent') && name !== 'swapOwn';
  const isTaken = await worker.editRules(page.lesson.id, name, values).then(() => true, report);
  if (!isTaken || page !== state.page) return;
  changeBench({ own: true });
  updateAddress();
  if (displaces)
    notify({
      lines: ['These take the place of your earlier rules.'],
      action: { label: 'Undo', run: undoOwn },
    });
}

async function undoOwn(): Promise<void> {
  notify(undefined);
  await editRules('swapOwn');
}
