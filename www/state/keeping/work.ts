// A piece of work: what a project file holds of a page, and what the browser keeps of it.
import { completeCore, worker } from '../../worker/client';
import type { Capture } from '../../worker/projects';
import { pairsOf } from '../links/link';
import { capture } from '../links/moments';
import { type Page, setting, state } from '../store';
import type { Own } from './own-data';

/** The user's file, and how it is read. */
export type Data = Pick<Own, 'source' | 'choices'>;

export interface Work extends Capture {
  data?: Data;
}

export const freshId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join();

export const keyIn = ({ link }: Work, key: string): string => new Map(pairsOf(link)).get(key) ?? '';

export function isSameData(a: Data | undefined, b: Data | undefined): boolean {
  return a?.source.id === b?.source.id && JSON.stringify(a?.choices) === JSON.stringify(b?.choices);
}

/** As the page is at the call, whatever becomes of it while the worker answers. */
export async function workOf(page: Page): Promise<Work> {
  const own = setting('data', page) === 'own' ? state.own : undefined;
  return { ...(await capture(page)), data: own && { source: own.source, choices: own.choices } };
}

/** Makes it the worker's own data. If it cannot be read, this rejects and the data in use stays. */
export async function readData({ source: given, choices }: Data): Promise<Own> {
  const [blob] = await Promise.all([worker.copyFile(given.blob), completeCore()]);
  const source = { ...given, blob };
  const { table, notes, problem } = await worker.previewFile(source, choices);
  if (!table) throw new Error(problem?.message);
  await worker.useFile(source, choices);
  return { source, choices, table, notes };
}
