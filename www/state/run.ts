// Drives the page's training run in the worker, and fetches at most one snapshot a frame.

import type { Scene } from '../lessons/lesson';
import { type Reading, readSettings, type Session } from '../wasm/glassnet';
import { worker } from '../worker/client';
import type { Edit } from '../worker/worker';
import type { Engine } from './engines';
import { startOf } from './link';
import { updateAddress } from './navigation';
import { axesOf, FLAT_OUT, paceOf } from './options';
import { type Own, restoreOwnData, suitOutputs } from './own-data';
import { checkTask, notify, type Page, redraw, report, setting, state } from './store';
import { wantsOf } from './wants';

/** What a run was made for, beside its settings, so that Undo can bring that back too. */
interface Occasion {
  scene: Scene | undefined;
  own: Own | undefined;
}

const occasions = new WeakMap<Page, Occasion>();
/** The last settings that each page's run took. */
const taken = new WeakMap<Page, Reading>();

function occasionOf(page: Page): Occasion {
  return { scene: page.scene, own: setting('data', page) === 'own' ? state.own : undefined };
}

/** The run is as it was, so the controls go back too. */
async function refused(page: Page, settings: Reading, error: unknown): Promise<void> {
  report(error);
  // A menu goes back only if the refused choice has been drawn first.
  await new Promise(requestAnimationFrame);
  if (page.settings !== settings) return;
  const before = taken.get(page) ?? startOf(page.lesson, page.scene).settings;
  // A link's weights are checked only by trying them.
  if (page.options.weights) page.options = { ...page.options, weights: '' };
  else if (String(before.pairs) !== String(settings.pairs)) page.settings = { ...before };
  else return;
  runEngine.settingsChanged(page);
  if (page === state.page) updateAddress();
}

export const runEngine: Engine = {
  settingsChanged(page: Page): void {
    const [before, now] = [occasions.get(page), occasionOf(page)];
    occasions.set(page, now);
    if (now.own !== before?.own) suitOutputs(page);
    const { settings } = page;
    worker.apply(page.lesson.id, settings.pairs, page.options.weights).then(
      (setAside) => {
        taken.set(page, settings);
        if (setAside) offerUndo('A new run has begun.', before);
      },
      (error) => refused(page, settings, error),
    );
    refresh();
  },
  optionsChanged(page: Page): void {
    // Only for another speed, or a run on its way to a link's epoch would never stop there.
    if (state.running && page.options.speed !== speed) void worker.run(page.lesson.id, paceOf(page.options));
    speed = page.options.speed;
    refresh();
  },
};

/** Counts Train, Pause and the like, so that a report from before one of them cannot undo it. */
let commands = 0;
let speed = '';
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
  speed = state.page.options.speed;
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

function offerUndo(news: string, occasion = occasionOf(state.page)): void {
  // A complaint about the link matters more.
  if (!state.notice?.problem) notify({ lines: [news], action: { label: 'Undo', run: () => undo(occasion) } });
}

async function undo({ scene, own }: Occasion): Promise<void> {
  const { page } = state;
  notify(undefined);
  pause();
  const origin = await edit('undo');
  if (!origin) return;
  page.settings = readSettings([], origin[0]);
  const options = scene === page.scene ? page.options : startOf(page.lesson, scene).options;
  page.options = { ...options, weights: origin[1] };
  page.scene = scene;
  if (own) restoreOwnData(own);
  occasions.set(page, occasionOf(page));
  taken.set(page, page.settings);
  updateAddress();
}
