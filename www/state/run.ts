// Drives the page's training run in the worker, and fetches at most one snapshot a frame.

import { type Halt, type Pairs, readSettings, type Script, type Snapshot } from '../wasm/glassnet';
import { worker } from '../worker/client';
import { callHelpers, dismissHelpers } from '../worker/crew';
import { noteAddress, updateAddress } from './address';
import type { Engine } from './engines';
import type { Moment } from './link';
import { axesOf, paceOf } from './options';
import { unpack } from './packing';
import { accept, refuse } from './refusal';
import { checkTask, notify, type Page, redraw, report, state } from './store';
import { beginOccasion, forgetLastOccasion, offerUndo } from './undo';
import { wantsOf } from './wants';

/** `send` gives the page's settings to its run, and tells whether that set another run aside. */
function hand(page: Page, send: (settings: Pairs) => Promise<boolean>, news = 'A new run has begun.'): void {
  const before = beginOccasion(page);
  const { settings } = page;
  send(settings.pairs).then(
    (setAside) => {
      accept(page, settings);
      if (setAside) offerUndo(news, before);
    },
    (error) => refuse(page, settings, error),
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
    const send = async (settings: Pairs): Promise<boolean> => {
      // The run must exist before its first snapshot is asked for.
      if (!packed) return open(settings);
      const setAside = await open(settings, { epoch: '' });
      return (await open(settings, await unpack(packed).catch(damaged)).finally(refresh)) || setAside;
    };
    hand(page, send, epoch ? 'It opened in place of your last run.' : undefined);
  },
  optionsChanged(page: Page): void {
    if (page.cancelled) void worker.cancelStudies();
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
      if (snapshot.hasBranched) forgetLastOccasion(page);
      stale ||= busy;
      if (busy && Object.keys(view.studies ?? {}).length > 0)
        callHelpers({ page: page.lesson.id, kind: 'run' });
      else dismissHelpers();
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
    dismissHelpers();
  }
}

/** The controls show the settings of the moment that a replay or a rewind has reached. */
function follow(page: Page, { settings }: Snapshot): void {
  if (!settings || String(settings) === String(page.settings.pairs)) return;
  page.settings = readSettings([], settings);
  accept(page, page.settings);
  noteAddress(page);
}

/** What a link held in vain is added to what was said of it before. */
function tell({ lines, problem }: Halt): void {
  const earlier = state.notice?.problem && !state.running ? state.notice.lines : [];
  notify({ lines: [...new Set([...earlier, ...lines])], problem: problem || earlier.length > 0 });
}

export function setOut(page: Page): void {
  Object.assign(page, { cancelled: false, travellingSince: performance.now() });
}

export function command(running: boolean, sent: Promise<unknown>): void {
  commands += 1;

  state.running = running;
  sent.catch(report);
  // An address that names a moment no longer stands for this run.
  updateAddress();
  refresh();
}
