// What the reader does to rules: finding, choosing and editing them.
import type { RulesSession } from '../wasm/glassnet';
import { worker } from '../worker/client';
import type { RuleEdit } from '../worker/rules';
import { changeOptions } from './changes';
import { refreshRules } from './engines/rules';
import { updateAddress } from './keeping/address';
import { type Bench, benchOf } from './page/bench';
import { replay, stopReplay } from './page/film';
import type { Options } from './page/options';
import { notify, type Page, report, state } from './store';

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
  void refreshRules();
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
