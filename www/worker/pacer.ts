import type { Halt, Session } from '../wasm/glassnet';
import { SLICE_MS, Slices } from './slices';

export interface Pace {
  unit: 'pattern' | 'epoch';
  perSecond: number;
}

/** A network too slow for its pace does not run up a debt of more than this. */
const MOST_DEBT_SECONDS = 0.25;

/** Trains a session at a pace, in slices. The pace decides when work happens, never what happens. */
export class Pacer {
  /** Why training last stopped by itself. */
  halt: Halt | undefined;

  #job: { session: Session; pace: Pace; until: number } | undefined;
  #owed = 0;
  #lastSlice = 0;
  readonly #slices = new Slices(() => this.sliceNow());

  get running(): boolean {
    return this.#job !== undefined;
  }

  run(session: Session, pace: Pace, until = Number.POSITIVE_INFINITY): void {
    this.#owed = this.#job ? Math.min(this.#owed, 1) : 1;
    this.#job = { session, pace, until };
    this.#lastSlice = performance.now();
    this.#slices.next();
  }

  /** Within one slice if it can, so that quick steps add up; a long epoch goes on in slices. */
  finishEpoch(session: Session): void {
    this.run(session, { unit: 'epoch', perSecond: Number.POSITIVE_INFINITY }, session.epoch + 1);
    this.sliceNow();
  }

  pause(): void {
    this.#job = undefined;
  }

  stopFor(halt: Halt | undefined): void {
    if (!halt) return;
    this.halt = halt;
    this.pause();
  }

  sliceNow(): void {
    if (!this.#job) return;
    const { session, pace, until } = this.#job;
    const start = performance.now();
    const earned = Math.max(start - this.#lastSlice, 1e-6) * (pace.perSecond / 1000);
    this.#owed = Math.min(this.#owed + earned, 1 + pace.perSecond * MOST_DEBT_SECONDS);
    this.#lastSlice = start;

    while (this.#job && this.#owed >= 1 && performance.now() - start < SLICE_MS) {
      if (pace.unit === 'pattern') {
        this.stopFor(session.presentPattern());
        this.#owed -= 1;
      } else {
        const from = session.epoch;
        this.stopFor(session.trainTowards(Math.min(until, from + Math.floor(this.#owed))));
        // A replay that had to be finished first has run up no debt.
        this.#owed = Math.max(this.#owed - (session.epoch - from), 0);
      }
      if (session.epoch >= until) this.pause();
    }
    if (this.#job) this.#slices.next(this.#owed >= 1 ? 0 : ((1 - this.#owed) * 1000) / pace.perSecond);
  }
}
