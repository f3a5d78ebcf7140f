// The list of saved work: opening a piece, and erasing.

import { shortestPairs } from '../wasm/glassnet';
import { keepNow, storageFailed } from './keeping/keeping';
import { erase, fetchWork, type Label, labels, put } from './keeping/shelf';
import { readLink, startOf } from './links/link';
import { openWork } from './navigation/navigation';
import { loadLessons } from './page/catalogue';
import { notify, redraw, report } from './store';

/** As it was when last asked for. */
export let savedWork: Label[] = [];

/** Two tabs may each have saved the same thing. */
const isTwin = (a: Label, b: Label): boolean =>
  a.link === b.link && JSON.stringify(a.file) === JSON.stringify(b.file);

async function readLabels(): Promise<void> {
  const all = (await labels().catch(storageFailed)) ?? [];
  savedWork = all.filter((label) => all.find((other) => isTwin(label, other)) === label);
  redraw();
}

/** What tells a piece from others on the same page and data: its scene, its target and its own settings. */
export function traitsOf({ link, file }: Label): string[] {
  const { lesson, scene, settings } = readLink(link);
  const changed = shortestPairs(startOf(lesson, scene).settings.pairs, settings.pairs);
  const target = file?.choices.roles.target;
  return [
    ...(scene ? [scene.label] : []),
    ...(target ? [`target ${target}`] : []),
    ...changed.filter(([key]) => key !== 'data').map((pair) => pair.join(' ')),
  ];
}

export async function listSavedWork(): Promise<void> {
  // An outdated list would shift under the pointer.
  savedWork = [];
  redraw();
  await Promise.all([keepNow(), loadLessons().catch(report)]);
  await readLabels();
}

export async function openSavedWork({ key }: Label): Promise<void> {
  const work = await fetchWork(key);
  if (work) await openWork([work]);
  else report('That work has been erased.');
}

/** All of it, unless told which. */
export async function eraseSavedWork(chosen?: Label): Promise<void> {
  const doomed = (await labels()).filter((label) => !chosen || isTwin(label, chosen));
  const works = await Promise.all(doomed.map(({ key }) => fetchWork(key)));
  await erase((label) => !chosen || doomed.some(({ key }) => key === label.key));
  await readLabels();
  const undo = async (): Promise<void> => {
    notify(undefined);
    const back = doomed.map(({ key, time }, at) => works[at] && put(key, works[at], undefined, time));
    await Promise.all(back).catch(storageFailed);
    await readLabels();
  };
  notify({ lines: [chosen ? 'Erased.' : 'All saved work is erased.'], action: { label: 'Undo', run: undo } });
}
