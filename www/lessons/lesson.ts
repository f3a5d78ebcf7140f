import type { TemplateResult } from 'lit-html';
import type { Options } from '../state/options';

export type Panel = () => TemplateResult;

/** A page: its text, its starting state and its panels. The two workbenches are lessons without text. */
export interface Lesson {
  /** Its name in links. It never changes. */
  id: string;
  title: string;
  engine: 'run' | 'rules' | 'walkthrough';
  /** Link keys with the values that the page starts from. */
  settings?: Record<string, string>;
  options?: Partial<Options>;
  /** The column on the left. */
  side: Panel;
  /** The strip of controls above the pictures. */
  bar: Panel;
  /** Rows of panels. */
  board: Panel[][];
}
