// The one description of what is on screen.
import type { Lesson } from '../lessons/lesson';
import type { Reading, RulesSnapshot, Snapshot, Walkthrough, WeightId, Window } from '../wasm/glassnet';
import type { Options } from './options';

/** A lesson or a workbench, as the reader left it. */
export interface Page {
  readonly lesson: Lesson;
  /** What decides the run. */
  settings: Reading;
  /** What else a link holds. */
  options: Options;
  snapshot?: Snapshot;
  walkthrough?: Walkthrough;
  rules?: RulesSnapshot;
  selected?: WeightId;
  window: Window;
  /** The class that a click on the plot adds. */
  brush: number;
  chosenRules?: number;
}

export interface Notice {
  lines: string[];
  problem?: boolean;
  action?: { label: string; run: () => void };
}

interface State {
  page: Page;
  /** Training, or finding rules. */
  running: boolean;
  notice?: Notice;
}

/** Its page is set from the link before anything is drawn. */
export const state = { running: false } as State;

let draw = (): void => {};
let frameAsked = false;

export function onRedraw(drawEverything: () => void): void {
  draw = drawEverything;
}

/** Call after changing the state. */
export function redraw(): void {
  if (frameAsked) return;
  frameAsked = true;
  requestAnimationFrame(() => {
    frameAsked = false;
    draw();
  });
}

const NOTICE_MS = 8000;

/** A problem stays until it is dismissed or outdated; other news fades. */
export function notify(notice: Notice | undefined): void {
  state.notice = notice;
  if (notice && !notice.problem) setTimeout(() => state.notice === notice && notify(undefined), NOTICE_MS);
  redraw();
}

export function report(error: unknown): void {
  notify({ lines: [error instanceof Error ? error.message : String(error)], problem: true });
}

export function setting(key: string, page: Page = state.page): string {
  return page.settings.pairs.find((pair) => pair[0] === key)?.[1] ?? '';
}
