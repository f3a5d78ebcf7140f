/** Short enough that a change never waits noticeably. */
export const SLICE_MS = 4;

/** Runs a slice of work again and again, and lets the page's messages in between. */
export class Slices {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waiting = false;
  // setTimeout(0) would idle half the time.
  readonly #channel = new MessageChannel();
  readonly #slice: () => void;

  constructor(slice: () => void) {
    this.#slice = slice;
    this.#channel.port1.onmessage = (): void => {
      this.#waiting = false;
      slice();
    };
  }

  next(afterMilliseconds = 0): void {
    clearTimeout(this.#timer);
    if (this.#waiting) return;
    if (afterMilliseconds > 0) {
      this.#timer = setTimeout(this.#slice, Math.max(afterMilliseconds, SLICE_MS));
    } else {
      this.#waiting = true;
      this.#channel.port2.postMessage(null);
    }
  }
}
