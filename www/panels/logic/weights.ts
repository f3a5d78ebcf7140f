// Pictures that the core works out from the run's present weights.

import { want } from '../../state/page/wants';
import { type Page, state } from '../../state/store';
import type { Diagram, Pairs } from '../../wasm/glassnet';

/** Enough for the diagram to leave no unit out. */
const EVERY_UNIT = { size: 256, first: [] };

/** Gives the picture of a page, and works it out once for each snapshot and settings. */
export function fromWeights<T>(
  work: (settings: Pairs, diagram: Diagram) => T,
): (page?: Page) => T | undefined {
  let last: { from: unknown[]; picture: T } | undefined;
  return ({ snapshot, settings } = state.page) => {
    if (!snapshot?.diagram) return undefined;
    if (last?.from[0] !== snapshot || last.from[1] !== settings) {
      last = { from: [snapshot, settings], picture: work(settings.pairs, snapshot.diagram) };
    }
    return last.picture;
  };
}

export function wantAllWeights(): void {
  want({ window: EVERY_UNIT });
}
