// The pages that there are. A lesson shows panels, and panels open lessons, so `main.ts` hands them in.
import { once } from '../../core/download';
import type { Lesson, Scene } from '../../lessons/lesson';

export interface Contents {
  playground: Lesson;
  /** Of the course, in order. */
  headings: Pick<Lesson, 'id' | 'title'>[];
  /** Every page but the playground. */
  fetchOthers(): Promise<Lesson[]>;
}

/** Until it is loaded, a page has only its name. */
const named = (id: string, title: string): Lesson => ({ id, title, start: '', board: [] });

export const PLAYGROUND: Lesson = named('playground', 'Playground');
export const RULES: Lesson = named('rules', 'Rules');
export const WORKBENCHES: Lesson[] = [PLAYGROUND, RULES];
export const LESSONS: Lesson[] = [];

let contents: Contents;

export function stockCatalogue(given: Contents): void {
  contents = given;
  Object.assign(PLAYGROUND, contents.playground);
  LESSONS.push(...contents.headings.map(({ id, title }) => named(id, title)));
}

export const loadLessons = once(async (): Promise<void> => {
  for (const lesson of await contents.fetchOthers()) Object.assign(lessonNamed(lesson.id) ?? {}, lesson);
});

export function lessonNamed(id: string | undefined): Lesson | undefined {
  return [...WORKBENCHES, ...LESSONS].find((lesson) => lesson.id === id?.toLowerCase());
}

export function sceneNamed(lesson: Lesson, id: string | undefined): Scene | undefined {
  return lesson.scenes?.find((scene) => scene.id === id) ?? lesson.scenes?.[0];
}
