// Gives the page's settings, or a link's moment, to its training run in the worker.
import type { Pairs, Script } from '../../wasm/glassnet';
import { worker } from '../../worker/client';
import type { Moment } from '../links/link';
import { unpack } from '../links/packing';
import { paceOf } from '../page/options';
import { type Page, report, state } from '../store';
import type { Engine } from './engine';
import { beginOccasion } from './occasions';
import { accept, refuse } from './refusal';
import { refresh, setOut } from './snapshots';
import { offerUndo } from './undo';

/** `send` gives the page's settings to its run, and tells whether that set another run aside. */
function hand(page: Page, send: (settings: Pairs) => Promise<boolean>, news = 'A new run has begun.'): void {
  const before = beginOccasion(page);
  const { settings } = page;
  send(settings.pairs).then(
    (setAside) => {
      accept(page, settings);
      if (setAside) offerUndo(news, before);
    },
    (error) => refuse(runEngine, page, settings, error),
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
