// Taking a page's state to another page.

import { readSettings } from '../wasm/glassnet';
import { worker } from '../worker/client';
import { edit, pause } from './engines/orders';
import { type Linked, shortLink, startOf } from './links/link';
import { goOnAt } from './navigation/navigation';
import { openAfresh } from './navigation/opening';
import { lessonNamed, PLAYGROUND, RULES, sceneNamed } from './page/catalogue';
import { loadPages } from './page/loading';
import { exact } from './page/options';
import { notify, report, setting, state } from './store';
import { currentStep, spellWeights } from './walkthrough';

function go(to: Linked): void {
  location.hash = shortLink(to);
}

/** With the run itself: its weights, its curve and its drawn points. */
export async function carryIntoPlayground(): Promise<void> {
  const { lesson, settings, options } = state.page;
  const start = startOf(PLAYGROUND, undefined);
  if (lesson.engine === 'walkthrough') {
    // An exercise has one pattern and no data set, so its network is given the lecture's XOR.
    const kept = settings.pairs.filter(([key]) =>
      /^(hidden|activation|slope|output.*|loss|rate|momentum)$/.test(key),
    );
    const xor = Object.entries({ data: 'xor', size: '4', noise: '0', scaling: 'none', mode: 'sequential' });
    const { walkthrough } = state.page;
    const weights =
      walkthrough &&
      spellWeights(walkthrough.weights, (weight) =>
        exact(currentStep(walkthrough)?.updated ? weight.after : weight.before.value),
      );
    const options = { ...start.options, weights: weights ?? '' };
    openAfresh(shortLink({ ...start, settings: readSettings([], [...xor, ...kept]), options }));
    notify({ lines: ['Your network now faces XOR, with the weights that fit its inputs and outputs.'] });
    return;
  }
  pause();
  await worker.copyRun(lesson.id, PLAYGROUND.id, settings.pairs);
  goOnAt({ ...start, settings, options });
}

export async function carryIntoRules(): Promise<void> {
  const { settings, options } = state.page;
  await loadPages();
  go({ ...startOf(RULES, undefined), settings, options: { ...options, find: 'on', step: '0' } });
}

/** Steps one pattern through the present network. */
export async function carryIntoWorkedExample(): Promise<void> {
  const { settings } = state.page;
  if (setting('data') === 'own') {
    report('A worked example keeps its pattern in its link, and your own rows never go into a link.');
    return;
  }
  pause();
  await loadPages();
  const [numbers, lesson] = [await edit('exercise'), lessonNamed('worked-example')];
  if (!numbers || !lesson) return;
  const start = startOf(lesson, sceneNamed(lesson, undefined));
  go({ ...start, settings, options: { ...start.options, ...numbers } });
}
