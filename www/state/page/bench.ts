// What the reader has picked in a page of rules, and how far the work has got.
import type { CaseView, RulesStatus } from '../../wasm/glassnet';
import { type Page, state } from '../store';
import type { Film } from './film';

export interface Bench {
  /** A position in the list of rules, where the default comes last. */
  selected?: number;
  /** Whether the reader's own rules are shown in place of learned ones. */
  own: boolean;
  case?: CaseView;
  /** A link's rules, or as a rule file those for the columns as they were, until the worker has them. */
  incoming?: string | Blob;
  /** The position that a link selects, until there are rules. */
  incomingRule?: number;
  status?: RulesStatus;
  film: Film;
}

const benches = new WeakMap<Page, Bench>();

export function benchOf(page: Page = state.page): Bench {
  const bench = benches.get(page) ?? { own: false, film: { frames: [] } };
  benches.set(page, bench);
  return bench;
}

/** Whether the worker has yet to be asked for the page's present rules, or has yet to answer. */
export const rulesRequest = { isDue: false, isOnItsWay: false };

export const rulesAreSettled = (): boolean => !rulesRequest.isDue && !rulesRequest.isOnItsWay;
