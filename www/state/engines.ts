// What computes a page: a training run, the rule learner, its recorded stages, or the walkthrough.

import { rulesEngine } from './rules';
import { runEngine } from './run';
import { stagesEngine } from './stages';
import type { Page } from './store';
import { walkthroughEngine } from './walkthrough';

export interface Engine {
  settingsChanged(page: Page): void;
  optionsChanged(page: Page): void;
}

export function engineOf(page: Page): Engine {
  return { run: runEngine, rules: rulesEngine, stages: stagesEngine, walkthrough: walkthroughEngine }[
    page.lesson.engine ?? 'run'
  ];
}
