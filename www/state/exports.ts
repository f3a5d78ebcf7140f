// Taking results away as files, and bringing a rule file back.

import type { NetworkFormat, RuleFormat } from '../wasm/glassnet_files';
import { completeCore, worker } from '../worker/client';
import type { Figure, Made, Order } from '../worker/exports';
import { changeBench } from './rules';
import { notify, report, setting, state } from './store';

const RULE_FILES: Record<RuleFormat, string> = {
  text: 'rules.txt',
  json: 'rules.json',
  python: 'rules.py',
  sql: 'rules.sql',
  predictions: 'predictions.csv',
};
const NETWORK_FILES: Record<NetworkFormat, string> = {
  onnx: 'network.onnx',
  weights: 'weights.json',
  curves: 'errors.csv',
  predictions: 'predictions.csv',
};

const stemOf = (name: string): string => name.replace(/\.\w{1,5}$/, '');

/** Browsers mend whatever a file's name may not hold. */
export function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // A large download may still be reading it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function named(ending: string): string {
  return `${setting('data') === 'own' && state.own ? stemOf(state.own.source.name) : setting('data')}-${ending}`;
}

function orderOf(rows?: Order['rows']): Order {
  return { page: state.page.lesson.id, isOwn: setting('data') === 'own', rows };
}

export async function exportRules(format: RuleFormat): Promise<void> {
  const name = named(RULE_FILES[format]);
  save((await worker.exportRules(orderOf(), format)).file, name);
}

export async function exportNetwork(format: NetworkFormat): Promise<void> {
  const name = named(NETWORK_FILES[format]);
  await completeCore();
  save((await worker.exportNetwork(orderOf(), format)).file, name);
}

/** Answers the rows of a second file, by the page's rules or its network. */
export async function predictFor(file: File, encoding?: string): Promise<void> {
  const hasRules = state.page.lesson.engine === 'rules';
  const answer = (order: Order): Promise<Made> =>
    hasRules ? worker.exportRules(order, 'predictions') : worker.exportNetwork(order, 'predictions');
  try {
    await completeCore();
    const { file: answered, sheet } = await answer(orderOf({ file: await worker.copyFile(file), encoding }));
    save(answered, `${stemOf(file.name)}-predictions.csv`);
    notify(sheet ? { lines: [`The predictions are for the sheet “${sheet}”.`] } : undefined);
  } catch (error) {
    const { message } = error as Error;
    const codePage = state.own?.choices.options.encoding ?? 'windows-1252';
    const retry = { label: `Read it as ${codePage}`, run: (): void => void predictFor(file, codePage) };
    const action = !encoding && message.includes('is not UTF-8') ? retry : undefined;
    notify({ lines: [`${file.name}: ${message}`], problem: true, action });
  }
}

const pictureName = (title: string, format: string): string =>
  named(`${title.toLowerCase().replace(/[^\p{L}\d]+/gu, '-')}.${format}`);

export async function exportPng(title: string, png: Promise<Blob>): Promise<void> {
  const name = pictureName(title, 'png');
  save(await png, name);
}

export async function exportSvg(figure: Figure): Promise<void> {
  const name = pictureName(figure.title, 'svg');
  save(await worker.exportFigure(figure), name);
}

/** Its rules become the reader's own, on the data in view. */
export async function openRules(file: Blob, name: string): Promise<void> {
  const { page } = state;
  try {
    if (page.lesson.engine !== 'rules')
      throw new Error('A rule file opens under Rules, on the data that it is for.');
    await worker.loadRules(page.lesson.id, await worker.copyFile(file));
    if (page === state.page) changeBench({ own: true, selected: undefined });
  } catch (error) {
    report(`${name}: ${(error as Error).message}`);
  }
}
