// What computes a page: a training run, the rule learner, its recorded stages, or the walkthrough.

import type { Page } from '../store';
import type { Engine } from './engine';
import { rulesEngine } from './rules';
import { runEngine } from './run';
import { stagesEngine } from './stages';
import { walkthroughEngine } from './walkthrough';

export function engineOf(page: Page): Engine {
  return { run: runEngine, rules: rulesEngine, stages: stagesEngine, walkthrough: walkthroughEngine }[
    page.lesson.engine ?? 'run'
  ];
}
