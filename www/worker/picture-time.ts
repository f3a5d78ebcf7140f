/** While there is other work, pictures take no more than this share of the time. */
const SHARE = 0.15;

/** Rations the time that goes on snapshots. */
export class PictureTime {
  #next = 0;
  #wake = (): void => {};

  spend<T>(draw: () => T): T {
    const start = performance.now();
    const picture = draw();
    this.#next = start + (performance.now() - start) / SHARE;
    return picture;
  }

  /** Resolves when the next picture is due. */
  async turn(): Promise<void> {
    const wait = this.#next - performance.now();
    if (wait <= 1) return;
    await new Promise<void>((wake) => {
      this.#wake = wake;
      setTimeout(wake, wait);
    });
  }

  hurry(): void {
    this.#next = 0;
    this.#wake();
  }
}
