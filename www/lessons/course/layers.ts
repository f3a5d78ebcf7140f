import { html } from 'lit-html';
import { network } from '../../panels/network';
import { regions } from '../../panels/regions';
import { isAllRight } from '../../state/store';
import type { CourseLesson } from '../lesson';

export const lesson: CourseLesson = {
  id: 'layers',
  title: 'What each layer adds',
  place: 3,
  start:
    'noise=0&validation=0&scaling=none&activation=logistic&slope=30&output-slope=30&rate=0.001&momentum=0.5',
  scenes: [
    { id: 'one', label: 'One layer', start: 'data=circle&hidden=none&weights=0.48,-1,0' },
    {
      id: 'two',
      label: 'Two layers',
      start: 'data=circle&hidden=4&weights=0.48,-1,0;0.48,1,0;0.48,0,-1;0.48,0,1/-3.5,1,1,1,1',
    },
    {
      id: 'three',
      label: 'Three layers',
      start:
        'data=checkerboard&hidden=4,4&weights=0.33,-1,0;0.33,1,0;0.33,0,-1;0.33,0,1/-1.5,-1,0,1,1;-1.5,0,-1,1,1;-1.5,1,1,-1,0;-1.5,1,1,0,-1/-0.5,1,1,1,0',
    },
  ],
  board: [[network, regions]],
  teaching: {
    question: 'What do more layers buy?',
    text: html`
      <p>Choose <b>One</b>, <b>Two</b> and <b>Three layers</b> in turn, and look at the map inside each neuron.</p>
      <p>Every neuron does the same: it weighs its inputs, and passes the sum through a soft threshold ${tex`g`}.</p>
      <p class="formula">${tex`z_i = g\big(\textstyle\sum_j v_{ij} x_j\big)`}</p>
      <p>The <b>first</b> layer can only draw lines. A neuron in the <b>second</b> fires on the inner side of
        several lines: a region. One in the <b>third</b> fires in any of several regions, and enough regions make
        any shape.</p>
      <p>We count layers of weights ${tex`v`}, so one hidden layer makes two. Some books count the inputs too.</p>
    `,
    task: 'With three layers, one square is missing. Select the faint edge into the output, and set it to 1.',
    isDone: (page): boolean => page.scene?.id === 'three' && isAllRight(page),
    more: html`
      <p>Any feedforward network, one without loops, may be called a multi-layer perceptron. Ours are layered:
        no unit feeds its own layer, and no
        edge skips a layer. Each layer is fully connected to the next. Every unit is a perceptron, whose bias
        is one more weight, on an input that is always 1.</p>
      <p>Layers may be many, and each may be wider or narrower than the inputs or the outputs.</p>
      <p>Second-layer units know one locality, and the third sees the whole. The regions here are convex
        because those units compute AND; with other weights two layers can do more.</p>
    `,
  },
};
