// Drives the page's training run in the worker, and fetches at most one snapshot a frame.

import type { Scene } from '../lessons/lesson';
import {
  type Halt,
  type Pairs,
  type Reading,
  readSettings,
  type Script,
  type Session,
  type Snapshot,
} from '../wasm/glassnet';
import { worker } from '../worker/client';
import { WorkerLost } from '../worker/thread';
import type { Edit } from '../worker/worker';
import type { Engine } from './engines';
import { type Moment, startOf } from './link';
import { noteAddress, updateAddress } from './navigation';
import { axesOf, paceOf } from './options';
import { type Own, restoreOwnData, suitOutputs } from './own-data';
import { unpack } from './packing';
import { checkTask, notify, type Page, redraw, report, setting, state } from './store';
import { wantsOf } from './wants';

/** What a run was made for, beside its settings, so that Undo can bring that back too. */
interface Occasion {
  scene: Scene | undefined;
  own: Own | undefined;
}

const occasions = new WeakMap<Page, Occasion>();
/** Those of the runs that were set aside. */
const lastOccasions = new WeakMap<Page, Occasion>();
/** The last settings that each page's run took. */
const taken = new WeakMap<Page, Reading>();

function occasionOf(page: Page): Occasion {
  return { scene: page.scene, own: setting('data', page) === 'own' ? state.own : undefined };
}

/** The run is as it was, so the controls go back too. */
async function refused(page: Page, settings: Reading, error: unknown): Promise<void> {
  report(error);
  if (error instanceof WorkerLost) return;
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

/** `send` gives the page's settings to its run, and tells whether that set another run aside. */
function hand(page: Page, send: (settings: Pairs) => Promise<boolean>): void {
  const [before, now] = [occasions.get(page), occasionOf(page)];
  occasions.set(page, now);
  if (now.own !== before?.own) suitOutputs(page);
  const { settings } = page;
  send(settings.pairs).then(
    (setAside) => {
      taken.set(page, settings);
      if (setAside) offerUndo('A new run has begun.', before);
    },
    (error) => refused(page, settings, error),
  );
  refresh();
}

export const runEngine: Engine = {
  settingsChanged(page: Page): void {
    hand(page, (settings) => worker.apply(page.lesson.id, settings, page.options.weights));
  },
  open(page: Page, { packed, points, removed, live, epoch }: Moment, saved?: Uint8Array): void {
    const moment = { points: points ?? '', removed: removed ?? '', live: live ?? '', epoch: epoch ?? '' };
    const open = (settings: Pairs, more?: Partial<Script>): Promise<boolean> =>
      worker.open(page.lesson.id, settings, { weights: page.options.weights, ...moment, ...more }, saved);
    const damaged = (): undefined =>
      void report('The link’s points and changes were left out: it is damaged or cut off.');
    setOut(page);
    hand(page, async (settings) => {
      // The run must exist before its first snapshot is asked for.
      if (!packed) return open(settings);
      const setAside = await open(settings, { epoch: '' });
      return (await open(settings, await unpack(packed).catch(damaged)).finally(refresh)) || setAside;
    });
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
      if (snapshot.hasBranched) lastOccasions.delete(page);
      stale ||= busy;
      if (snapshot.travel === undefined && asked === commands) page.rewinding = undefined;
      // Only a snapshot of the present settings can do a task.
      if (page.settings === settings) {
        follow(page, snapshot);
        checkTask(page);
      }
      if (page === state.page && asked === commands) state.running = running;
      if (page === state.page && halt) tell(halt);
      redraw();
    }
  } finally {
    fetching = false;
  }
}

/** The controls show the settings of the moment that a replay or a rewind has reached. */
function follow(page: Page, { settings }: Snapshot): void {
  if (!settings || String(settings) === String(page.settings.pairs)) return;
  page.settings = readSettings([], settings);
  taken.set(page, page.settings);
  noteAddress(page);
}

/** What a link held in vain is added to what was said of it before. */
function tell({ lines, problem }: Halt): void {
  const earlier = state.notice?.problem && !state.running ? state.notice.lines : [];
  notify({ lines: [...new Set([...earlier, ...lines])], problem: problem || earlier.length > 0 });
}

function setOut(page: Page): void {
  Object.assign(page, { cancelled: false, travellingSince: performance.now() });
}

export function rewind(epoch: number): void {
  const { page } = state;
  if (epoch === page.rewinding) return;

  page.rewinding = Math.min(epoch, page.snapshot?.lastEpoch ?? 0);
  setOut(page);
  pause();
  void edit('rewind', epoch);
}

function command(running: boolean, sent: Promise<unknown>): void {
  commands += 1;

  state.running = running;
  sent.catch(report);
  // An address that names a moment no longer stands for this run.
  updateAddress();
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

/** Changes the run by hand. Resolves to nothing if the core refuses, after saying why. */
export async function edit<Name extends Edit>(
  name: Name,
  ...values: Parameters<Session[Name]>
): Promise<ReturnType<Session[Name]> | undefined> {
  const sent = worker.edit(state.page.lesson.id, name, values);
  updateAddress();
  refresh();
  return (await sent.catch(report)) as ReturnType<Session[Name]> | undefined;
}

function offerUndo(news: string, occasion = occasionOf(state.page)): void {
  lastOccasions.set(state.page, occasion);
  // A complaint about the link matters more.
  if (!state.notice?.problem) notify({ lines: [news], action: { label: 'Undo', run: undo } });
}

/** Swaps the run for the one before it. */
export async function undo(): Promise<void> {
  const { page } = state;
  const { scene, own } = lastOccasions.get(page) ?? occasionOf(page);
  lastOccasions.set(page, occasionOf(page));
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
