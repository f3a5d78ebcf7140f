// Practice mode: the worked example with dealt numbers, and answers for the reader to give.
import { freshSeed, isRight, type Line, readSettings, type Step } from '../wasm/glassnet';
import { replacePage } from './changes';
import { checkTask, type Page, redraw, state } from './store';
import { currentStep } from './walkthrough';

export interface Answer {
  /** Of the quantity asked for. */
  letter: string;
  text: string;
  verdict: 'right' | 'wrong' | 'shown';
}

/** Of a long step, only the first lines are asked for. */
const MOST_QUESTIONS = 3;

export function isPractice(page: Page): boolean {
  return page.scene?.id === 'practice';
}

export function dealAgain(): void {
  const { page } = state;
  const settings = readSettings(page.settings.pairs, [['seed', String(freshSeed())]]);
  replacePage({
    ...page,
    settings,
    options: { ...page.options, x: '', d: '', weights: '', changes: '', step: '1' },
  });
}

/** Takes the numbers on screen into Practice. */
export function practiseThese(): void {
  const { page } = state;
  const scene = page.lesson.scenes?.find(({ id }) => id === 'practice');
  replacePage({ ...page, scene, options: { ...page.options, step: '1' } }, true);
}

/** The lines of a step that the reader is to work out. */
export function questionsOf(page: Page, step: Step): Line[] {
  return isPractice(page) ? step.lines.filter((line) => line.formula.length).slice(0, MOST_QUESTIONS) : [];
}

/** The same line with the same numbers keeps its answer. */
const keyOf = (line: Line): string => JSON.stringify(line);

export function answerTo(page: Page, line: Line): Answer | undefined {
  return page.answers?.get(keyOf(line));
}

export function isOpen(page: Page, line: Line): boolean {
  return (answerTo(page, line)?.verdict ?? 'wrong') === 'wrong';
}

/** Without a text, the reader gives up and is shown the answer. */
export function answer(line: Line, text?: string): void {
  const { walkthrough } = state.page;
  // An update's formula begins with the old weight.
  const [first] = walkthrough && currentStep(walkthrough)?.phase === 'update' ? line.formula : [];
  const from = typeof first === 'object' ? first.value : 0;
  const right = text !== undefined && isRight(Number.parseFloat(text), line.result.value, from);
  state.page.answers ??= new Map();
  state.page.answers.set(keyOf(line), {
    letter: line.result.letter,
    text: text ?? '',
    verdict: right ? 'right' : text === undefined ? 'shown' : 'wrong',
  });
  checkTask(state.page);
  redraw();
}
