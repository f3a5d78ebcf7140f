// The worker's calls for finding rules.
import { type Pairs, RulesSession, type RulesSnapshot, type RulesView } from '../wasm/glassnet';

let rules: RulesSession | undefined;

function rulesSession(settings: Pairs): RulesSession {
  rules ??= new RulesSession(settings);
  rules.apply(settings);
  return rules;
}

export const rulesCalls = {
  findRules(settings: Pairs): void {
    rulesSession(settings).find();
  },

  validateRules(settings: Pairs): void {
    rulesSession(settings).validate();
  },

  rulesReport(settings: Pairs, view: RulesView): RulesSnapshot {
    return rulesSession(settings).snapshot(view);
  },
};
