import { importing } from '../core/download';
import type { Contents } from '../state/page/catalogue';
import type { CourseLesson } from './lesson';
import { playground } from './playground';

/** The build reads each lesson's heading out of its file. */
const headings = import.meta.glob<Pick<CourseLesson, 'id' | 'title' | 'place'>>('./course/*.ts', {
  eager: true,
  query: '?heading',
  import: 'default',
});

export const CONTENTS: Contents = {
  playground,
  headings: Object.values(headings).sort((a, b) => a.place - b.place),
  fetchOthers: async () => (await importing('The lessons', import('./course'))).OTHER_PAGES,
};
