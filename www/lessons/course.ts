// Every page but the playground. The first visit does without them.
import type { CourseLesson, Lesson } from './lesson';
import { rules } from './rules';

/** Each file in `course/` is a lesson. */
const course = import.meta.glob<CourseLesson>('./course/*.ts', { eager: true, import: 'lesson' });

export const OTHER_PAGES: Lesson[] = [rules, ...Object.values(course)];
