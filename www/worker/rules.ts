// The worker's calls for finding rules. Each page keeps its own session.
import {
  type Aims,
  type Film,
  type Pairs,
  RulesSession,
  type RulesSnapshot,
  type RulesStatus,
  type RulesView,
  StagesSession,
  type StagesSnapshot,
  type StagesView,
} from '../wasm/glassnet';

import { provideTable } from './tables';
import { inTurn } from './turns';

/** What the page may ask of a session by name. */
export type RuleEdit =
  'typeThreshold' | 'dragThreshold' | 'removeCondition' | 'useEquivalent' | 'readRules' | 'swapOwn';

/** Longer than a training slice, as each one costs the page a redraw. */
const SLICE_MS = 25;

const sessions = new Map<string, RulesSession>();
let stages: StagesSession | undefined;

export function rulesOf(page: string): RulesSession {
  const session = sessions.get(page);
  if (!session) throw new Error(`The page "${page}" has no rules.`);
  return session;
}

export const rulesCalls = inTurn({
  async rulesReport(page: string, settings: Pairs, aims: Aims, view: RulesView): Promise<RulesSnapshot> {
    await provideTable(settings);
    if (!sessions.has(page)) sessions.set(page, new RulesSession(settings));
    rulesOf(page).apply(settings, aims, view);
    return rulesOf(page).snapshot();
  },

  /** One slice, or less if a task ends. The status is missing once all is done. */
  workOnRules(page: string, framesHeld: number): { status?: RulesStatus; frames: Film } {
    const [session, end] = [rulesOf(page), performance.now() + SLICE_MS];
    let status = session.work();
    while (status && status.share < 1 && performance.now() < end) status = session.work();
    return { status, frames: session.film(framesHeld) };
  },

  stagesReport(settings: Pairs, view: StagesView): StagesSnapshot {
    stages ??= new StagesSession();
    return stages.snapshot(settings, view);
  },

  spellRules(page: string): string | undefined {
    return sessions.get(page)?.spellRules();
  },

  editRules(page: string, name: RuleEdit, values: unknown[]): void {
    const session = rulesOf(page);
    Reflect.apply(session[name], session, values);
  },
});
