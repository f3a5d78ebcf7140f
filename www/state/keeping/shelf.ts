// Saved work in IndexedDB. Each change is one transaction, so a crash or another tab never sees half of it.
import { createStore, promisifyRequest as outcome } from 'idb-keyval';
import type { Work } from './work';

export const MOST_ON_BUNDLED_DATA = 40;
export const MOST_ON_OWN_DATA = 20;
const MOST_BYTES = 300 << 20;

/** A piece of work without its bulk, which has keys of its own. */
export interface Label {
  key: string;
  time: number;
  link: string;
  hasEditedRules?: boolean;
  /** Of the link and the state. */
  bytes: number;
  file?: { id: string; name: string; bytes: number; choices: NonNullable<Work['data']>['choices'] };
}

const shelf = createStore('glassnet', 'saved-work-1');
const all = (kind: string): IDBKeyRange => IDBKeyRange.bound([kind], [kind, []]);

/** Resolves once the change is on disk. */
async function change(make: (store: IDBObjectStore) => Promise<void>): Promise<unknown> {
  return shelf('readwrite', (store) => Promise.all([outcome(store.transaction), make(store)]));
}

async function labelsIn(store: IDBObjectStore): Promise<Label[]> {
  return (await outcome<Label[]>(store.getAll(all('label')))).sort((a, b) => b.time - a.time);
}

/** The newest first. */
export const labels = async (): Promise<Label[]> => shelf('readonly', labelsIn);

/** Of labels that come newest first, those that fit the limits. Lessons never crowd out the user's own data. */
function fitting(labels: Label[]): Label[] {
  const own = labels.filter(({ file }) => file).slice(0, MOST_ON_OWN_DATA);
  const bundled = labels.filter(({ file }) => !file).slice(0, MOST_ON_BUNDLED_DATA);
  const files = new Set<string | undefined>();
  let total = 0;
  return [...new Set([...labels.slice(0, 1), ...own, ...bundled])].filter(({ bytes, file }) => {
    const size = bytes + (file && !files.has(file.id) ? file.bytes : 0);
    if (total + size > MOST_BYTES) return false;
    total += size;
    return files.add(file?.id);
  });
}

/** Files go with the last piece of work that needs them. */
async function keepOnly(store: IDBObjectStore, choose: (labels: Label[]) => Label[]): Promise<void> {
  const present = await labelsIn(store);
  const kept = choose(present);
  for (const { key, file } of present.filter((label) => !kept.includes(label))) {
    store.delete(['label', key]);
    store.delete(['state', key]);
    if (file && !kept.some((label) => label.file?.id === file.id)) store.delete(['file', file.id]);
  }
}

/** A key always stands for work on the same data. */
export function put(
  key: string,
  { link, state, data, hasEditedRules }: Work & Pick<Label, 'hasEditedRules'>,
  replaced?: string,
  time = Date.now(),
): Promise<unknown> {
  const { id, name, blob } = data?.source ?? {};
  const file = data && { id, name, bytes: blob?.size, choices: data.choices };
  return change(async (store) => {
    const isNew = !(await outcome(store.count(['label', key])));
    if (id && !(await outcome(store.count(['file', id])))) store.put(blob, ['file', id]);
    const bytes = link.length + (state?.length ?? 0);
    store.put({ key, time, link, hasEditedRules, file, bytes }, ['label', key]);
    store.put(state, ['state', key]);
    if (isNew) await keepOnly(store, (labels) => fitting(labels.filter((label) => label.key !== replaced)));
  });
}

export async function fetchWork(key: string): Promise<Work | undefined> {
  return shelf('readonly', async (store) => {
    const label = await outcome<Label | undefined>(store.get(['label', key]));
    if (!label) return undefined;
    const [{ link, file }, state] = [label, await outcome(store.get(['state', key]))];
    if (!file) return { link, state };
    const source = { id: file.id, name: file.name, blob: await outcome(store.get(['file', file.id])) };
    return { link, state, data: { source, choices: file.choices } };
  });
}

export function erase(isDoomed: (label: Label) => boolean): Promise<unknown> {
  return change((store) => keepOnly(store, (labels) => labels.filter((label) => !isDoomed(label))));
}
