// The worked example. One update of a small network takes microseconds, so it needs no worker.
import { dealNumbers, walk } from '../../wasm/glassnet';
import { startOf } from '../links/link';
import { type Page, redraw, report, setting } from '../store';
import type { Engine } from './engine';

/** Numbers that the link leaves out are dealt from the seed. */
export function dealtOptions(page: Page): Page['options'] {
  const { x, d } = dealNumbers(2, 2, Number(setting('seed', page)));
  return { ...page.options, x: page.options.x || x, d: page.options.d || d };
}

/** For each page, the last settings and numbers that made an exercise. */
const lastGood = new WeakMap<Page, Pick<Page, 'settings' | 'options'>>();

function recompute(page: Page): void {
  try {
    page.walkthrough = walk(page.settings.pairs, dealtOptions(page));
  } catch (error) {
    report(error);
    Object.assign(page, lastGood.get(page) ?? startOf(page.lesson, page.scene));
    page.walkthrough = walk(page.settings.pairs, dealtOptions(page));
  }
  lastGood.set(page, { settings: page.settings, options: page.options });
  redraw();
}

export const walkthroughEngine: Engine = { settingsChanged: recompute, optionsChanged: recompute };
