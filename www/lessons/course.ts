// Every page but the playground. The first visit does without them.
import type { CourseLesson } from './lesson';

export { rules } from './rules';

/** Each file in `course/` is a lesson. */
export const COURSE = Object.values(
  import.meta.glob<CourseLesson>('./course/*.ts', { eager: true, import: 'lesson' }),
);
