// What computes a page: a training run, the rule learner, its recorded stages, or the walkthrough.

import type { Moment } from './link';
import { rulesEngine } from './rules';
import { runEngine } from './run';
import { stagesEngine } from './stages';
import type { Page } from './store';
import { walkthroughEngine } from './walkthrough';

export interface Engine {
  settingsChanged(page: Page): void;
  optionsChanged(page: Page): void;
  /** Starts the page anew at a link's moment, in place of `settingsChanged`. */
  open?(page: Page, moment: Moment, state?: Uint8Array): void;
}

export function engineOf(page: Page): Engine {
  return { run: runEngine, rules: rulesEngine, stages: stagesEngine, walkthrough: walkthroughEngine }[
    page.lesson.engine ?? 'run'
  ];
}
