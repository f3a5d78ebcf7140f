import type { TemplateResult } from 'lit-html';
import type { Page } from '../state/store';

export type Panel = () => TemplateResult;

/** One of several prepared states of a lesson. */
export interface Scene {
  /** Its name in links. It never changes. */
  id: string;
  label: string;
  /** Link keys, laid over the lesson's. */
  start: string;
  /** In place of the lesson's. */
  controls?: string[];
  board?: Panel[][];
}

export interface Teaching {
  question: string;
  text: TemplateResult;
  /** Something to try, and how to tell that it has worked. */
  task: string;
  isDone: (page: Page) => boolean;
  /** What else the lecture says on the topic. It is folded away. */
  more?: TemplateResult;
}

/** A page: its text, its starting state and its panels. The two workbenches are lessons without teaching. */
export interface Lesson {
  /** Its name in links. It never changes. */
  id: string;
  title: string;
  /** What computes it; a training run unless told. */
  engine?: 'rules' | 'stages' | 'walkthrough';
  /** The link keys that it starts from. */
  start: string;
  /** The first is shown first. */
  scenes?: Scene[];
  teaching?: Teaching;
  /** The column on the left, where there is no teaching. */
  side?: () => TemplateResult[];
  /** The strip above the pictures, in place of Train, Step and Reset. */
  bar?: Panel;
  /** The keys of the settings that it offers under that strip. */
  controls?: string[];
  /** Rows of panels. */
  board: Panel[][];
  /** How many times as tall the first row is as the second. Twice, unless told. */
  firstRow?: number;
}

export interface CourseLesson extends Lesson {
  /** Orders the course. 2.5 goes between 2 and 3. */
  place: number;
  teaching: Teaching;
}
