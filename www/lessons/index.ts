import { importing, once } from '../core/download';
import type { CourseLesson, Lesson } from './lesson';
import { playground } from './playground';

/** Until `loadLessons`, such a page has only its name. */
const named = (id: string, title: string): Lesson => ({ id, title, start: '', board: [] });

export const PLAYGROUND: Lesson = playground;
export const RULES: Lesson = named('rules', 'Rules');
export const WORKBENCHES: Lesson[] = [PLAYGROUND, RULES];

/** The course, in order. The build reads each lesson's heading out of its file. */
export const LESSONS: Lesson[] = Object.values(
  import.meta.glob<Pick<CourseLesson, 'id' | 'title' | 'place'>>('./course/*.ts', {
    eager: true,
    query: '?heading',
    import: 'default',
  }),
)
  .sort((a, b) => a.place - b.place)
  .map(({ id, title }) => named(id, title));

export const loadLessons = once(async (): Promise<void> => {
  const { COURSE, rules } = await importing('The lessons', import('./course'));
  for (const lesson of LESSONS)
    Object.assign(
      lesson,
      COURSE.find(({ id }) => id === lesson.id),
    );
  Object.assign(RULES, rules);
});

export function lessonNamed(id: string | undefined): Lesson | undefined {
  return [...WORKBENCHES, ...LESSONS].find((lesson) => lesson.id === id?.toLowerCase());
}
