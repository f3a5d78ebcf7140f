// Drives the page's training run in the worker, and fetches at most one snapshot a frame.

import type { Scene } from '../lessons/lesson';
import { readSettings, type Session } from '../wasm/glassnet';
import { worker } from '../worker/client';
import type { Edit } from '../worker/worker';
import type { Engine } from './engines';
import { startOf } from './link';
import { updateAddress } from './navigation';
import { axesOf, FLAT_OUT, paceOf } from './options';
import { checkTask, notify, type Page, redraw, report, state } from './store';
import { wantsOf } from './wants';

/** The scene that each page's run was made for, so that Undo can bring both back. */
const scenesOfRuns = new WeakMap<Page, Scene | undefined>();

export const runEngine: Engine = {
  settingsChanged(page: Page): void {
    const sceneBefore = scenesOfRuns.get(page);
    scenesOfRuns.set(page, page.scene);
    worker.apply(page.lesson.id, page.settings.pairs, page.options.weights).then(
      (setAside) => setAside && offerUndo('A new run has begun.', sceneBefore),
      (error) => {
        // The settings were checked, so it is the link's weights that cannot be used.
        report(error);
        if (page.options.weights)
          runEngine.settingsChanged(Object.assign(page, { options: { ...page.options, weights: '' } }));
      },
    );
    refresh();
  },
  optionsChanged(page: Page): void {
    if (state.running) void worker.run(page.lesson.id, paceOf(page.options));
    refresh();
  },
};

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
    while (stale || state.running) {
      // By then the panels have been drawn, and have said what they want of the present state.
      await new Promise(requestAnimationFrame);
      if (state.page.lesson.engine) return;
      stale = false;
      const [{ page }, { settings }, asked] = [state, state.page, commands];
      const view = { ...wantsOf(page), axes: axesOf(page.options.axes) };
      const { snapshot, running, busy, halt } = await worker.report(page.lesson.id, view, !page.cancelled);
      page.snapshot = snapshot;
      stale ||= busy;
      // Only a snapshot of the present settings can do a task.
      if (page.settings === settings) checkTask(page);
      if (page === state.page && asked === commands) state.running = running;
      if (page === state.page && halt) notify({ lines: [halt.message], problem: halt.problem });
      redraw();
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

export async function clearPoints(): Promise<void> {
  pause();
  await edit('clearPoints');
  offerUndo('All points are gone. Draw your own.');
}

export async function openAtEpoch(epoch: number): Promise<void> {
  const setAside = edit('reset');
  if (epoch > 0) command(true, worker.run(state.page.lesson.id, FLAT_OUT, epoch));
  if (await setAside) offerUndo('A new run has begun.');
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

function offerUndo(news: string, scene = state.page.scene): void {
  // A complaint about the link matters more.
  if (!state.notice?.problem) notify({ lines: [news], action: { label: 'Undo', run: () => undo(scene) } });
}

async function undo(scene: Scene | undefined): Promise<void> {
  const { page } = state;
  notify(undefined);
  pause();
  const origin = await edit('undo');
  if (!origin) return;
  page.settings = readSettings([], origin[0]);
  const options = scene === page.scene ? page.options : startOf(page.lesson, scene).options;
  page.options = { ...options, weights: origin[1] };
  page.scene = scene;
  scenesOfRuns.set(page, scene);
  updateAddress();
}
