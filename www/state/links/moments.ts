// A page's exact moment, as a link.
import { worker } from '../../worker/client';
import type { Capture } from '../../worker/projects';
import { benchOf } from '../page/bench';
import { WITHOUT_TABLE } from '../page/options';
import { type Page, setting, state } from '../store';
import { fullLink, type Moment } from './link';
import { pack } from './packing';

/** Mail programs and chat tools cut longer ones. */
export const LONGEST_LINK = 2000;

export interface Shared {
  /** The whole address. */
  link: string;
  isSlow?: boolean;
  /** What was kept out of it, because it tells of the user's own data. */
  withheld?: 'rules' | 'rows';
}

const address = (fragment: string): string => new URL(fragment, location.href).href;

async function rulesOn(page: Page): Promise<Moment> {
  const { selected } = benchOf(page);
  const rules = await worker.spellRules(page.lesson.id);
  return { rules, selected: rules && selected !== undefined ? String(selected + 1) : undefined };
}

export async function capture(page: Page): Promise<Capture> {
  const [{ id, engine }, asItIs] = [page.lesson, { ...page }];
  if (engine === 'rules') return { link: fullLink(asItIs, await rulesOn(page)) };
  if (engine) return { link: fullLink(asItIs) };
  const { record, state } = await worker.record(id, true);
  return { link: fullLink(asItIs, record.script, record.settings), state };
}

/** For other people. It tells nothing of the user's own data, unless `withRules`. */
export async function linkOf(page: Page, withRules = false): Promise<Shared> {
  const [{ id, engine }, isOwn] = [page.lesson, setting('data', page) === 'own'];
  const table = isOwn ? state.own?.table.mark : undefined;
  if (engine === 'rules' && isOwn && !withRules) {
    return { link: address(fullLink(page, { table })), withheld: page.rules?.shown && 'rules' };
  }
  if (engine === 'rules') return { link: address(fullLink(page, { table, ...(await rulesOn(page)) })) };
  if (engine) return { link: address(fullLink(page)) };

  const { settings, script, isSlow, holdsRows } = (await worker.record(id, false)).record;
  if (isOwn && holdsRows) {
    const start = { ...page, options: { ...page.options, ...WITHOUT_TABLE } };
    return { link: address(fullLink(start, { table, epoch: '0' })), withheld: 'rows' };
  }
  const plain = address(fullLink(page, { table, ...script }, settings));
  if (plain.length < LONGEST_LINK) return { link: plain, isSlow };
  const { weights, epoch } = script;
  return {
    link: address(fullLink(page, { table, weights, packed: await pack(script), epoch }, settings)),
    isSlow,
  };
}
