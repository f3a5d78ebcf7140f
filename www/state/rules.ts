// Drives the rule learner in the worker.
import { worker } from '../worker/client';
import type { Engine } from './engines';
import { axesOf } from './options';
import { notify, type Page, redraw, report, state } from './store';

async function fetchRules(page: Page): Promise<void> {
  page.rules = await worker.rulesReport(page.settings.pairs, {
    axes: axesOf(page.options.axes),
    chosen: page.chosenRules,
  });
  redraw();
  void validate(page);
}

let validating = false;

/** A fold at a time, so that any change gets its turn in between. */
async function validate(page: Page): Promise<void> {
  const unfinished = (page.rules?.found?.progress ?? 1) < 1;
  if (validating || !unfinished || page.cancelled || page !== state.page) return;
  validating = true;
  await worker.validateRules(page.settings.pairs).finally(() => {
    validating = false;
  });
  await fetchRules(page);
}

export const rulesEngine: Engine = { settingsChanged: fetchRules, optionsChanged: fetchRules };

export async function findRules(): Promise<void> {
  const { page } = state;
  state.running = true;
  page.chosenRules = undefined;
  page.selectedRule = undefined;
  page.cancelled = false;
  notify(undefined);
  await worker.findRules(page.settings.pairs).catch(report);
  if (page === state.page) state.running = false;
  await fetchRules(page);
}

export function chooseRules(set: number): void {
  state.page.chosenRules = set;
  state.page.selectedRule = undefined;
  void fetchRules(state.page);
}

/** Selecting the selected rule again lets it go. */
export function selectRule(position: number | undefined): void {
  state.page.selectedRule = position === state.page.selectedRule ? undefined : position;
  redraw();
}
