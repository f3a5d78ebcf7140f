// Fetches at most one snapshot of the run a frame.
import { type Halt, readSettings, type Snapshot } from '../../wasm/glassnet';
import { worker } from '../../worker/client';
import { callHelpers, dismissHelpers } from '../../worker/crew';
import { noteAddress } from '../keeping/address';
import { axesOf } from '../page/options';
import { wantsOf } from '../page/wants';
import { checkTask, notify, type Page, redraw, state } from '../store';
import { forgetLastOccasion } from './occasions';
import { accept } from './refusal';

/** Counts Train, Pause and the like. */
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

/** At the reader's word, which no report from before it can undo. */
export function setRunning(running: boolean): void {
  commands += 1;
  state.running = running;
}
