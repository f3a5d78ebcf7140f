import { html } from 'lit-html';
import { curves } from '../../panels/curves';
import { penaltyWells, wellsOf } from '../../panels/logic/wells';
import { regions } from '../../panels/regions';
import { scores } from '../../panels/scores';
import { setting } from '../../state/store';
import type { CourseLesson } from '../lesson';

export const lesson: CourseLesson = {
  id: 'constrained-cost',
  title: 'The constrained cost',
  place: 15,
  start: 'validation=0&mode=batch&rule=adam&rate=0.03&speed=100',
  scenes: [
    { id: 'one', label: 'One unit', start: 'data=moons&hidden=none' },
    {
      id: 'hidden',
      label: 'Two hidden',
      start: 'data=blobs&hidden=2&weights=0,0.5,-0.1;0,-0.1,-0.5/0,-0.1,-0.5;0,-0.5,0.5;0,0.5,0.3',
      controls: ['decay', 'wells', 'slope'],
    },
    {
      id: 'growing-a',
      label: 'Growing a',
      start: 'data=moons&hidden=none&wells=1&weights=0,0,-1',
      controls: ['wells', 'outer-well'],
    },
  ],
  controls: ['decay', 'wells', 'output-slope'],
  board: [
    [penaltyWells, regions],
    [curves, scores],
  ],
  teaching: {
    question: 'What turns a border parallel to an axis?',
    text: html`
      <p>A unit reads as a rule once its weights are 0 or ±1. Two penalties join the error to get them there:</p>
      <p class="formula">${tex`\tfrac{\lambda_1}{2} \sum W^2 + {}`}<br />${tex`\tfrac{\lambda_2}{2} \sum W^2 (W - 1)^2 (W + 1)^2`}</p>
      <p>Press <b>Train</b>: the border is oblique. Raise ${tex`\lambda_1`}, and the weights shrink. Raise ${tex`\lambda_2`}, and each rolls
        into one of three <b>wells</b>. A weight of 0 drops its input, so the border turns. A steep output slope, ${tex`T`} in the lecture, then makes it crisp.</p>
      <p>Only a weight under 0.58 rolls to 0, so use enough ${tex`\lambda_1`} first: try 0.03, and then ${tex`\lambda_2 = 1`}.</p>
    `,
    task: 'In One unit, make the border level and crisp: W₁ in the well at 0, W₂ in the one at −1, and a slope of 5 or more.',
    isDone: (page): boolean => {
      const { dots: [first = 1, , second = 0] = [], settled = [] } = wellsOf(page) ?? {};
      const isLevel = settled.every(Boolean) && Math.abs(first) < 0.5 && second < -0.5;
      return page.scene?.id === 'one' && isLevel && Number(setting('output-slope', page)) >= 5;
    },
    more: html`
      <p>Backpropagation hardly changes: each weight’s gradient gains ${tex`\lambda_1 W + \lambda_2 W (W^2 - 1)(3W^2 - 1)`}. The
        error itself may be squared or cross-entropy. These networks learn by Adam, whose steps stay small on the steep walls.</p>
      <p>The price of a readable unit is some accuracy. Strong penalties give simple rules, and weak ones accurate rules.</p>
      <p>In <b>Growing a</b> the outer wells lie at ${tex`\pm a`}. Raise ${tex`a`} a little at a time, and the weight follows its
        well: large weights do the work of a steep slope.</p>
    `,
  },
};
