// Drives the page's training run in the worker, and fetches at most one snapshot a frame.
import { type Pairs, readSettings, type Session, type View } from '../wasm/glassnet';
import { worker } from '../worker/client';
import type { Edit } from '../worker/worker';
import type { Engine } from './engines';
import { updateAddress } from './navigation';
import { axesOf, FLAT_OUT, paceOf } from './options';
import { notify, type Page, redraw, report, state } from './store';

export const runEngine: Engine = {
  settingsChanged(page: Page): void {
    worker.apply(page.lesson.id, page.settings.pairs).then((setAside) => {
      if (setAside) offerUndo('That change needs new weights, so a new run has begun.');
    }, report);
    refresh();
  },
  optionsChanged(page: Page): void {
    if (state.running) void worker.run(page.lesson.id, paceOf(page.options));
    refresh();
  },
};

export function viewOf(page: Page): View {
  return { axes: axesOf(page.options), window: page.window, selected: page.selected, moving: false };
}

/** Counts Train, Pause and the like, so that a report from before one of them cannot undo it. */
let commands = 0;
let fetching = false;
let stale = false;

export function refresh(): void {
  stale = true;
  redraw();
  if (!fetching) void fetchSnapshots();
}

async function fetchSnapshots(): Promise<void> {
  fetching = true;
  try {
    while ((stale || state.running) && state.page.lesson.engine === 'run') {
      stale = false;
      const [{ page }, asked] = [state, commands];
      const { snapshot, running, halt } = await worker.report(page.lesson.id, viewOf(page));
      page.snapshot = snapshot;
      if (page === state.page && asked === commands) state.running = running;
      if (page === state.page && halt) notify({ lines: [halt.message], problem: halt.problem });
      redraw();
      await new Promise(requestAnimationFrame);
    }
  } finally {
    fetching = false;
  }
}

function command(running: boolean, sent: Promise<unknown>): void {
  commands += 1;
  state.running = running;
  sent.catch(report);
  refresh();
}

export function train(): void {
  notify(undefined);
  command(true, worker.run(state.page.lesson.id, paceOf(state.page.options)));
}

export function pause(): void {
  command(false, worker.pause());
}

/** One pattern at the slow speeds, and otherwise one epoch. */
export function step(): void {
  notify(undefined);
  command(false, worker.step(state.page.lesson.id, paceOf(state.page.options).unit));
}

export async function reset(): Promise<void> {
  notify(undefined);
  pause();
  if (await edit('reset')) offerUndo('Back at the first weights.');
}

export function openAtEpoch(epoch: number): void {
  void edit('reset');
  command(true, worker.run(state.page.lesson.id, FLAT_OUT, epoch));
}

/** Changes the run by hand. Resolves to nothing if the core refuses, after saying why. */
export async function edit<Name extends Edit>(
  name: Name,
  ...values: Parameters<Session[Name]>
): Promise<ReturnType<Session[Name]> | undefined> {
  const sent = worker.edit(state.page.lesson.id, name, values);
  refresh();
  return (await sent.catch(report)) as ReturnType<Session[Name]> | undefined;
}

function offerUndo(news: string): void {
  // A complaint about the link matters more.
  if (!state.notice?.problem) notify({ lines: [news], action: { label: 'Undo', run: undo } });
}

async function undo(): Promise<void> {
  const { page } = state;
  notify(undefined);
  pause();
  const settings: Pairs | undefined = await edit('undo');
  if (settings) page.settings = readSettings([], settings);
  updateAddress();
}
