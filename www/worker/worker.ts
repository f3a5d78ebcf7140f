// Runs the core off the main thread.
import { expose, transfer } from 'comlink';
import { type Core, complete, instantiate, isWhole } from '../core/instance';
import type { Halt, Pairs, RunRecord, Script, Snapshot, View } from '../wasm/glassnet';
import { errandCalls } from './errands';
import { exportCalls } from './exports';
import { guard, holdLock, onBreakdown, through } from './faults';
import { fileCalls } from './files';
import { type Pace, Pacer } from './pacer';
import { PictureTime } from './picture-time';
import { projectCalls } from './projects';
import { Researcher } from './researcher';
import { rulesCalls } from './rules';
import { opened, runOf } from './sessions';

import { provideTable } from './tables';
import { inTurn } from './turns';

export interface Report {
  snapshot: Snapshot;
  running: boolean;
  /** Whether a study is under way, so that the next snapshot will differ. */
  busy: boolean;
  halt: Halt | undefined;
}

/** What the page may ask of a session by name. */
export type Edit =
  | 'addPoint'
  | 'removePoint'
  | 'clearPoints'
  | 'sketch'
  | 'setLine'
  | 'setWeight'
  | 'freeze'
  | 'reset'
  | 'undo'
  | 'rewind'
  | 'stay'
  | 'exercise';

const pacer = new Pacer();
const researcher = new Researcher();
const pictures = new PictureTime();

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value && typeof value === 'object' ? Object.values(value).flatMap(buffersIn) : [];
}

const runCalls = inTurn({
  /** Returns whether a run with work in it had to be set aside. */
  async apply(page: string, settings: Pairs, firstWeights: string): Promise<boolean> {
    const session = opened(page, settings);
    await provideTable(settings);
    const hasSetAside = session.apply(settings, firstWeights);
    // The change is shown as soon as one slice has trained with it.
    pacer.sliceNow();
    pictures.hurry();
    return hasSetAside;
  },

  /** Begins a replay. Returns whether a run with work in it had to be set aside. */
  async open(page: string, settings: Pairs, script: Script, state?: Uint8Array): Promise<boolean> {
    const session = opened(page, settings);
    await provideTable(settings);
    // The starter can replay a run, but not read a state.
    return session.open(settings, script, isWhole() ? state : undefined);
  },

  record(page: string, withState: boolean): { record: RunRecord; state?: Uint8Array } {
    const session = runOf(page);
    pacer.stopFor(session.takeHalt());
    return { record: session.record(), state: withState ? session.state() : undefined };
  },

  copyRun(from: string, to: string, settings: Pairs): void {
    opened(to, settings).adopt(runOf(from));
  },

  edit(page: string, name: Edit, values: unknown[]): unknown {
    const session = runOf(page);
    return Reflect.apply(session[name], session, values);
  },

  run(page: string, pace: Pace): void {
    pacer.run(runOf(page), pace);
  },

  pause(): void {
    pacer.pause();
    pictures.hurry();
  },

  /** At once, where the next report might have to wait its turn. */
  cancelStudies(): void {
    researcher.workOn(undefined);
    pictures.hurry();
  },

  /** Stops the studies too. */
  leave(): void {
    pacer.pause();
    researcher.workOn(undefined);
  },

  step(page: string, unit: Pace['unit']): void {
    const session = runOf(page);
    pacer.pause();
    if (unit === 'pattern') pacer.stopFor(session.presentPattern());
    else pacer.finishEpoch(session);
  },

  report(page: string, view: View, studying: boolean): Report {
    const session = runOf(page);
    pacer.stopFor(session.takeHalt());
    const { running, halt } = pacer;
    pacer.halt = undefined;
    session.show({ ...view, moving: running });
    researcher.workOn(studying ? session : undefined);

    const snapshot = pictures.spend(() => session.snapshot());
    return transfer({ snapshot, running, busy: researcher.busy, halt }, buffersIn(snapshot));
  },
});

const api = {
  /** `tell` is given the reason for a breakdown, or nothing before a wait for the sequel. */
  start(core: Core, tell: (failure?: string) => unknown): Promise<string | undefined> {
    onBreakdown(tell);
    instantiate(core, tell);
    return holdLock();
  },

  complete,

  /** Answers once the worker is free. */
  ping(): void {},

  ...runCalls,

  /** It waits for its share of the time out of turn, so that it holds up no change. */
  async report(page: string, view: View, studying: boolean): Promise<Report> {
    if (pacer.running || (studying && researcher.busy)) await pictures.turn();
    return runCalls.report(page, view, studying);
  },

  ...errandCalls,
  ...exportCalls,
  ...fileCalls,
  ...projectCalls,
  ...rulesCalls,
};

export type Api = typeof api;

expose(through(guard, api));
