import type { Session } from '../wasm/glassnet';
import { SLICE_MS, Slices } from './slices';

/** Works on a session's studies in slices, until they are done. */
export class Researcher {
  #session: Session | undefined;
  readonly #slices = new Slices(() => this.#slice());

  get busy(): boolean {
    return this.#session !== undefined;
  }

  /** The first slice runs at once, so that a small study is done by the next picture. */
  workOn(session: Session | undefined): void {
    this.#session = session;
    this.#slice();
  }

  #slice(): void {
    const end = performance.now() + SLICE_MS;
    while (this.#session && performance.now() < end) {
      if (!this.#session.study()) this.#session = undefined;
    }
    if (this.#session) this.#slices.next();
  }
}
