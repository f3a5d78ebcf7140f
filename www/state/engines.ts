// What computes a page: a training run, the rule learner, or the walkthrough.
import type { Lesson } from '../lessons/lesson';
import { rulesEngine } from './rules';
import { runEngine } from './run';
import type { Page } from './store';
import { walkthroughEngine } from './walkthrough';

export interface Engine {
  settingsChanged(page: Page): void;
  optionsChanged(page: Page): void;
}

export function engineOf(page: Page): Engine {
  const engines: Record<Lesson['engine'], Engine> = {
    run: runEngine,
    rules: rulesEngine,
    walkthrough: walkthroughEngine,
  };
  return engines[page.lesson.engine];
}
