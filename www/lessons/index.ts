import { LoadError, once } from '../core/download';
import type { Lesson } from './lesson';
import { playground } from './playground';

export const PLAYGROUND: Lesson = playground;
/** Until `loadLessons`, it has only its name. */
export const RULES: Lesson = { id: 'rules', title: 'Rules', start: '', board: [] };
export const WORKBENCHES: Lesson[] = [PLAYGROUND, RULES];

/** The course, in order. It is empty until `loadLessons`. */
export const LESSONS: Lesson[] = [];

export const loadLessons = once(async (): Promise<void> => {
  const { COURSE, rules } = await import('./course').catch((error) => {
    throw new LoadError('The lessons', error);
  });
  LESSONS.push(...COURSE);
  Object.assign(RULES, rules);
});

export function lessonNamed(id: string | undefined): Lesson | undefined {
  return [...WORKBENCHES, ...LESSONS].find((lesson) => lesson.id === id?.toLowerCase());
}
