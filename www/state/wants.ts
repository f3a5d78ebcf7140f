// Each panel says, as it is drawn, what it wants of the next snapshot. Nothing else is computed.
import type { View } from '../wasm/glassnet';
import type { Page } from './store';

let gathering: View = {};
const views = new WeakMap<Page, View>();

export function want({ studies, ...pictures }: View): void {
  gathering = { ...gathering, ...pictures, studies: { ...gathering.studies, ...studies } };
}

/** Draws a page, and tells whether its panels now want something else. */
export function gatherWants(page: Page, draw: () => void): boolean {
  gathering = {};
  draw();
  const changed = JSON.stringify(gathering) !== JSON.stringify(views.get(page));
  views.set(page, gathering);
  return changed;
}

export function wantsOf(page: Page): View | undefined {
  return views.get(page);
}
