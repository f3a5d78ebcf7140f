// Drives the rule learner in the worker.
import type { Aims, RulesView } from '../../wasm/glassnet';
import { worker } from '../../worker/client';
import { callHelpers, dismissHelpers } from '../../worker/crew';
import { adopt } from '../keeping/keeping';
import { workOf } from '../keeping/work';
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

export function tellOfLostRules(): void {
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
  const { incomingRule } = bench;
  if (incomingRule !== undefined && rules.shown && page.settings === settings) {
    bench.incomingRule = undefined;
    if (incomingRule <= rules.shown.rules.length) bench.selected = incomingRule;
    else report(`The link selects rule ${incomingRule + 1}, but there is no such rule.`);
    return fetchSnapshot(page);
  }
  if (!rules.found && (before?.found || options.find === '')) bench.film = { frames: [] };

  if (!rules.shown) Object.assign(bench, { selected: undefined, case: undefined });
  const problem = rules.failure ?? rules.shown?.case?.problem;
  const awaitsFile = setting('data', page) === 'own' && !state.own;
  if (problem && page === state.page && options.find && !awaitsFile) report(problem);
  if (before?.own && !rules.shown && !rules.own && !state.notice?.problem) tellOfLostRules();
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

function open(page: Page, { rules, selected }: Moment): void {
  const [incoming, incomingRule] = [rules, selected ? Number(selected) - 1 : undefined];
  Object.assign(benchOf(page), { own: false, selected: undefined, case: undefined, incoming, incomingRule });
  page.cancelled = false;
  void refreshRules();
}

export const rulesEngine: Engine = { settingsChanged: refreshRules, optionsChanged: refreshRules, open };

/**
 * The reader's own rules, on show or not, as a rule file. That goes by names, so it still fits when
 * other columns come or go.
 */
export async function packOwnRules(page: Page): Promise<Blob | undefined> {
  const [{ id }, bench] = [page.lesson, benchOf(page)];
  if (!page.rules?.own || setting('data', page) !== 'own') return undefined;
  // The worker exports what is on show.
  Object.assign(bench, { own: true, selected: bench.own ? bench.selected : undefined });
  const { shown } = await worker.rulesReport(id, page.settings.pairs, aimsOf(page), viewOf(page));
  return shown?.isOwn ? (await worker.exportRules({ page: id, isOwn: true }, 'json')).file : undefined;
}

/** A page that is out of view takes its incoming rules now, so that a reload finds them too. */
export async function settleUnseen(page: Page): Promise<void> {
  await fetchSnapshot(page);
  if (page.rules?.own && page !== state.page) adopt(page.work, await workOf(page));
}
