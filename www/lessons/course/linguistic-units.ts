import { html } from 'lit-html';
import { curves } from '../../panels/curves';
import { fourShapes, twoSigmoids } from '../../panels/logic/linguistic';
import { scores } from '../../panels/scores';
import { setting } from '../../state/store';
import type { CourseLesson } from '../lesson';

// An ordinary network with all but two biases frozen. Its outputs are 2L − 1 for below, window and above.
export const lesson: CourseLesson = {
  id: 'linguistic-units',
  title: 'Linguistic units',
  place: 14,
  start:
    'data=iris&scaling=none&validation=0&hidden=2&activation=logistic&output=identity&mode=batch&rate=0.03&momentum=0.5',
  scenes: [
    {
      id: 'length',
      label: 'Petal length',
      start: 'slope=3&weights=-3.5,0!,0!,1!,0!;-3.9,0!,0!,1!,0!/1!,-2!,0!;-1!,2!,-2!;-1!,0!,2!',
    },
    {
      id: 'width',
      label: 'Petal width',
      start: 'slope=6&rate=0.005&weights=-1.1,0!,0!,0!,1!;-1.3,0!,0!,0!,1!/1!,-2!,0!;-1!,2!,-2!;-1!,0!,2!',
    },
    {
      id: 'steep',
      label: 'Too steep',
      start: 'slope=50&weights=-2.3,0!,0!,1!,0!;-2.6,0!,0!,1!,0!/1!,-2!,0!;-1!,2!,-2!;-1!,0!,2!',
    },
  ],
  controls: ['slope'],
  board: [
    [twoSigmoids, fourShapes],
    [curves, scores],
  ],
  teaching: {
    question: 'How does a number become a word?',
    text: html`
      <p>Rules speak of “short” or “medium” petals. A linguistic unit, or <b>L-unit</b>, makes such a truth value from two
        sigmoids ${tex`\sigma`} of slope ${tex`k`}:</p>
      <p class="formula">${tex`s = \sigma(k(x - b))`}<br />${tex`s\text{′} = \sigma(k(x - b\text{′}))`}</p>
      <p>Their difference is a <b>window</b>, true from ${tex`b`} to ${tex`b\text{′}`}. Other signs give three more shapes.</p>
      <p>Press <b>Train</b>. Only the two biases learn, and they move to where the species meet. Then raise the slope: the
        <b>fuzzy</b> window turns <b>crisp</b>, an interval.</p>
    `,
    task: 'In Too steep, no flower is on a slope, so nothing learns. Lower the slope until the biases move, then make the unit crisp again, with a slope of 20 or more.',
    isDone: (page): boolean =>
      page.scene?.id === 'steep' &&
      Number(setting('slope', page)) >= 20 &&
      (page.snapshot?.scores[0]?.confusion?.accuracy ?? 0) > 0.9,
    more: html`
      <p>L-units are the first layer of C-MLP2LN, a method that turns a network into logical rules. It calls the slope
        ${tex`T`}. Because the biases learn by backpropagation, the intervals are found together with the rules that use them.</p>
      <p>Only numbers need L-units: a category is a truth value already. Without them a unit weighs several numbers at
        once, and its border is oblique.</p>
    `,
  },
};
