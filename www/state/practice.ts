// Practice mode: the worked example with dealt numbers, and answers for the reader to give.
import { freshSeed, isRight, type Line, type Quantity, readSettings, type Step } from '../wasm/glassnet';
import { replacePage } from './changes';
import { checkTask, type Page, redraw, state } from './store';
import { currentStep } from './walkthrough';

export interface Answer {
  /** Of the quantity asked for. */
  letter: string;
  text: string;
  verdict: 'right' | 'wrong' | 'shown';
}

/** The update is the same addition for every weight, so only the first are asked for. */
const MOST_UPDATES = 3;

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
  if (!isPractice(page)) return [];
  // The last step repeats the first error, for comparison.
  const lines = step.lines.filter(({ formula, result }) => formula.length && result.inside !== 'last');
  return step.phase === 'update' ? lines.slice(0, MOST_UPDATES) : lines;
}

/** In the second forward pass, the value that the first one gave. */
function valueBefore({ result }: Line, steps: Step[]): number | undefined {
  const nameOf = (quantity: Quantity): string => JSON.stringify({ ...quantity, value: 0 });
  const earlier = steps.flatMap(({ updated, lines }) => (updated ? [] : lines));
  return earlier.find((line) => nameOf(line.result) === nameOf(result))?.result.value;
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
  const step = walkthrough && currentStep(walkthrough);
  const isSecond = step?.updated && step.phase !== 'update';
  const old = walkthrough && isSecond ? valueBefore(line, walkthrough.steps) : undefined;
  // An update's formula begins with the old weight.
  const [first] = step?.phase === 'update' ? line.formula : [];
  const from = typeof first === 'object' ? first.value : 0;
  const right = text !== undefined && isRight(Number.parseFloat(text), line.result.value, from, old);
  state.page.answers ??= new Map();
  state.page.answers.set(keyOf(line), {
    letter: line.result.letter,
    text: text ?? '',
    verdict: right ? 'right' : text === undefined ? 'shown' : 'wrong',
  });
  checkTask(state.page);
  redraw();
}
