// Saving and opening a project file: the page in view and both workbenches, with the user's data.

import { worker } from '../worker/client';
import { openRules, save } from './exports';
import { recall } from './keeping/keeping';
import { places } from './keeping/tab';
import { freshId, isSameData, keyIn, type Work, workOf } from './keeping/work';
import { readLink } from './links/link';
import { openWork } from './navigation/navigation';
import { loadLessons, WORKBENCHES } from './page/catalogue';
import { notify, report, state } from './store';

const ENDING = '.glassnet.json';

function titleOf(work: Work): string {
  const { title, engine } = readLink(work.link).lesson;
  return engine === 'walkthrough' ? title : `${title} on ${work.data ? 'your data' : keyIn(work, 'data')}`;
}

export async function saveProject(): Promise<void> {
  await loadLessons();
  const { page } = state;
  const others = WORKBENCHES.filter((lesson) => lesson !== page.lesson);
  const found = await Promise.all([
    workOf(page),
    ...others.map(({ id }) => recall(places.get(id)?.work ?? '')),
  ]);
  const data = found.find((work) => work?.data)?.data;
  const works = found.filter((work): work is Work => !!work && (!work.data || isSameData(work.data, data)));
  if (keyIn(found[0], 'data') === 'own' && !found[0].data) {
    throw new Error('There is nothing to save until the data file is open.');
  }
  const file = await worker.writeProject({
    pages: works.map(({ link, state }) => ({ link, state })),
    data: data && { name: data.source.name, blob: data.source.blob, choices: data.choices },
  });
  save(file, (data?.source.name.replace(/\.\w{1,5}$/, '') ?? page.lesson.id) + ENDING);
  const titles = new Intl.ListFormat('en').format(works.map(titleOf));
  notify({ lines: [`Project saved. It holds ${titles}${data ? `, with all of ${data.source.name}` : ''}.`] });
}

/** A project, or else a rule file. */
export async function openJson(file: File): Promise<void> {
  try {
    const project = await worker.readProject(file, file.name.endsWith(ENDING));
    if (!project) return await openRules(file, file.name);
    const { pages, data: given } = project;
    const data = given && {
      source: { id: freshId(), name: given.name, blob: given.blob },
      choices: given.choices,
    };
    const isOwn = (work: Work): boolean => keyIn(work, 'data') === 'own';
    if (!data && pages.some(isOwn)) throw new Error('The project is damaged: its data is missing.');
    await openWork(pages.map((page) => ({ ...page, data: isOwn(page) ? data : undefined })));
  } catch (error) {
    report(`${file.name}: ${(error as Error).message}`);
  }
}
