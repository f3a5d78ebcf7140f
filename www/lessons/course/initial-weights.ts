import { html } from 'lit-html';
import { curves } from '../../panels/curves';
import { regions } from '../../panels/regions';
import { signals } from '../../panels/signals';
import { starts } from '../../panels/studies/starts';
import { isAllRight, setting } from '../../state/store';
import type { CourseLesson } from '../lesson';

export const lesson: CourseLesson = {
  id: 'initial-weights',
  title: 'The first weights',
  place: 9,
  start: 'data=xor&size=40&validation=0&hidden=6,6&rate=0.1&start=fan-in',
  scenes: [
    { id: 'fan-in', label: 'Fan-in', start: '' },
    { id: 'zero', label: 'Zero', start: 'start=zero' },
    { id: 'small', label: 'Small', start: 'start=small' },
    { id: 'large', label: 'Large', start: 'start=large' },
  ],
  controls: ['slope', 'seed'],
  board: [
    [signals, regions],
    [starts, curves],
  ],
  teaching: {
    question: 'Does it matter how the weights start?',
    text: html`
      <p>They decide where on the error surface the walk begins. Go through the four starts, and watch the
        histograms.</p>
      <p>With <b>zero</b> weights no blame flows back, and all units stay alike. <b>Small</b> ones pass on
        almost nothing. <b>Large</b> ones saturate the units at ±1.</p>
      <p>What works is uniform random weights, scaled by a unit’s number of inputs ${tex`n`}, its <b>fan-in</b>, so
        that it starts mid-range:</p>
      <p class="formula">${tex`-\sqrt{3/n} \le w \le \sqrt{3/n}`}</p>
    `,
    task: 'Make the small start learn. Hint: the slope k multiplies every weight.',
    isDone: (page): boolean =>
      setting('start', page) === 'small' && Number(setting('slope', page)) > 1 && isAllRight(page),
    more: html`
      <p>The sum of ${tex`n`} such terms has about the same spread whatever ${tex`n`} is, so wide and narrow layers begin
        alike.</p>
    `,
  },
};
