// Each panel says, as it is drawn, what it wants of the next snapshot. Nothing else is computed.
import type { RulesView, View } from '../../wasm/glassnet';
import type { Page } from '../store';

type Wants = View & Partial<Pick<RulesView, 'tradeOff' | 'equivalents'>>;

let gathering: Wants = {};
const views = new WeakMap<Page, Wants>();

export function want({ studies, ...pictures }: Wants): void {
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

export function wantsOf(page: Page): Wants | undefined {
  return views.get(page);
}
