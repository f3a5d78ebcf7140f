// The network as it grew and shrank. Most searches are over in a blink, so they are played back.
import type { LogicalNetwork } from '../../wasm/glassnet';
import { redraw } from '../store';

export interface Film {
  frames: LogicalNetwork[];
  /** The frame on show, in place of the rules' own network. */
  shown?: number;
  timer?: ReturnType<typeof setInterval>;
}

const FRAME_MS = 140;
/** Enough for one growth and one pruning. */
const FRAMES_REPLAYED = 12;

/** Shows the first frames in turn. While `isRunning`, more may come. */
export function replay(film: Film, isRunning: () => boolean): void {
  stopReplay(film);
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  let ticks = 0;
  film.timer = setInterval(() => {
    const next = (film.shown ?? -1) + 1;
    ticks += 1;
    if (ticks > FRAMES_REPLAYED || (next >= film.frames.length && !isRunning())) stopReplay(film);
    else if (next < film.frames.length) film.shown = next;
    redraw();
  }, FRAME_MS);
}

export function stopReplay(film: Film, shown?: number): void {
  clearInterval(film.timer);
  film.shown = shown;
  redraw();
}
