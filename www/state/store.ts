// The one description of what is on screen.

import type {
  RulesSnapshot,
  Snapshot,
  StagesSnapshot,
  Walkthrough,
  WeightId,
  Window,
} from '../wasm/glassnet';
import type { Draft } from './draft';
import type { Own } from './keeping/own-data';
import type { Linked } from './links/link';
import type { Display } from './page/display';
import type { Answer } from './practice';

/** A lesson or a workbench, as the reader left it. */
export interface Page extends Linked {
  snapshot?: Snapshot;
  walkthrough?: Walkthrough;
  rules?: RulesSnapshot;
  stages?: StagesSnapshot;
  selected?: WeightId;
  window: Window;
  /** Names one stretch of work on the page. Following a link begins another. */
  work: string;
  /** A link that waits for the user's own file. */
  awaits?: string;
  /** The epoch that a rewind is heading for. */
  rewinding?: number;
  travellingSince?: number;
  /** The class that a click on the plot adds. */
  brush: number;

  /** Whether the lesson's task has been done. */
  achieved?: boolean;
  /** Whether the reader has stopped the page's long computations. */
  cancelled?: boolean;
  answers?: Map<string, Answer>;
}

export interface Notice {
  lines: string[];
  problem?: boolean;
  action?: { label: string; run: () => void };
  /** Whether its action is to choose a data file. */
  asksForFile?: boolean;
}

interface State {
  page: Page;
  /** Whether a network is training. */
  running: boolean;
  notice?: Notice;
  /** The full page, unless told. */
  display?: Display;
  /** What `data=own` stands for, on every page. */
  own?: Own;
  /** The file in the dialog. */
  draft?: Draft;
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

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

let takesOver: (error: unknown) => boolean = () => false;

/** `handle` sees each error before it is reported, and tells whether it has dealt with it. */
export function onFault(handle: typeof takesOver): void {
  takesOver = handle;
}

export function report(error: unknown): void {
  if (!takesOver(error)) notify({ lines: [messageOf(error)], problem: true });
}

export function setting(key: string, page: Page = state.page): string {
  return page.settings.pairs.find((pair) => pair[0] === key)?.[1] ?? '';
}

/** Whether the network gets every training row right. */
export function isAllRight(page: Page): boolean {
  return page.snapshot?.scores[0]?.confusion?.accuracy === 1;
}

/** On the training rows, or with `role` 1 on the validation rows. */
export function errorOf(page: Page, role = 0): number {
  return page.snapshot?.scores[role]?.error ?? Number.POSITIVE_INFINITY;
}

export function checkTask(page: Page): void {
  page.achieved ||= page.lesson.teaching?.isDone(page);
}
