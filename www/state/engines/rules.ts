// Drives the rule learner in the worker.
import type { Aims, RulesView } from '../../wasm/glassnet';
import { worker } from '../../worker/client';
import { callHelpers, dismissHelpers } from '../../worker/crew';
import type { Moment } from '../links/link';
import { benchOf, rulesRequest } from '../page/bench';
import { axesOf, groupsOf, numbersOf } from '../page/options';
import { wantsOf } from '../page/wants';
import { checkTask, notify, type Page, redraw, report, setting, state } from '../store';
import type { Engine } from './engine';
import { accept, refuse } from './refusal';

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
  const rules = await asked.catch((error) => refuse(rulesEngine, page, settings, error));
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
  rulesRequest.isDue ||= status?.share === 1;
  return status !== undefined;
}

let driving = false;

/** A slice at a time, so that any change gets its turn in between. */
export async function refreshRules(): Promise<void> {
  rulesRequest.isDue = true;
  redraw();
  if (driving) return;
  driving = true;
  try {
    let busy = false;
    while ((rulesRequest.isDue || busy) && state.page.lesson.engine === 'rules') {
      const { page } = state;
      if (rulesRequest.isDue) {
        rulesRequest.isDue = false;
        rulesRequest.isOnItsWay = true;
        await fetchSnapshot(page);
        rulesRequest.isOnItsWay = false;
        busy = page.rules !== undefined;
      } else {
        if (!page.options.find) benchOf(page).status = undefined;
        busy = page.options.find !== '' && !page.cancelled && (await workOn(page));
        if (busy) callHelpers({ page: page.lesson.id, kind: 'rules' });
      }
      redraw();
    }
  } finally {
    [driving, rulesRequest.isOnItsWay] = [false, false];
    dismissHelpers();
  }
}

function open(page: Page, { rules }: Moment): void {
  Object.assign(benchOf(page), { own: false, selected: undefined, case: undefined, incoming: rules });
  page.cancelled = false;
  void refreshRules();
}

export const rulesEngine: Engine = { settingsChanged: refreshRules, optionsChanged: refreshRules, open };
