import { html } from 'lit-html';
import { stageErrors, stageRegion, stageUnits } from '../../panels/stages/stage-pictures';
import { stageStory } from '../../panels/stages/stage-story';
import { stagesBar } from '../../panels/stages/stages-bar';
import { presentStage } from '../../state/engines/stages';
import { type Page, setting } from '../../state/store';
import type { CourseLesson } from '../lesson';

/** The pages on which the reader has seen Alopex begin. */
const begun = new WeakSet<Page>();

function isDone(page: Page): boolean {
  if (setting('unit-update', page) !== 'alopex') return false;
  if (page.stages?.step === 0) begun.add(page);
  const isFinished = presentStage(page.stages)?.kind === 'finish';
  return begun.has(page) && isFinished && (page.stages?.picture?.accuracy ?? 0) > 0.9;
}

export const lesson: CourseLesson = {
  id: 'iris-rules',
  title: 'Iris step by step',
  place: 16,
  engine: 'stages',
  start: 'data=iris&schedule=slides&coverage=5',
  bar: stagesBar,
  controls: ['unit-loss', 'growing', 'unit-update', 'seed'],
  board: [
    [stageUnits, stageRegion],
    [stageStory, stageErrors],
  ],
  teaching: {
    question: 'How does a network become rules?',
    text: html`
      <p>C-MLP2LN trains one <b>R-unit</b> at a time, to fire on one class. It weighs the L-units’ truth values:</p>
      <p class="formula">${tex`y = \sigma\bigl(T\,(\sum W\,(2L - 1) - \theta)\bigr)`}</p>
      <p>Press <b>Step</b>. ${tex`\lambda_1`} thins the weights out, ${tex`\lambda_2`} drives them to 0 or 1, and the slope
        ${tex`T`} sharpens the region into a box. That box is a rule.</p>
      <p>The unit is then <b>frozen</b>. Its flowers turn hollow, and the next unit learns from those that are left.</p>
    `,
    task: 'Step on to the rules. Then Reset, choose Alopex, which needs no gradient, and step to rules that get over 90% right.',
    isDone,
    more: html`
      <p>The network first grows and then shrinks. Growth stops when a new unit covers too few new rows, since such a unit
        is likely to fit noise.</p>
      <p>A weight of −1 asks for the opposite of an L-unit. Here the opposite is an L-unit of its own, so weights stay at
        0 or above. The threshold ${tex`\theta`} follows them, so that every condition must hold.</p>
      <p>Left alone, ${tex`\lambda_2`} would erase a good unit whose weights are all small. So, unlike in the slides, the weights are
        scaled up first. Another seed may give other rules that are as good.</p>
    `,
  },
};
