import { html } from 'lit-html';
import { parts } from '../panels/parts';
import { regions } from '../panels/regions';
import { type Field, race } from '../panels/rivals';
import { errorOf } from '../state/store';
import type { Lesson } from './lesson';

const sizes: Field = {
  own: 'yours',
  rivals: [
    ['1 unit', 'hidden=1'],
    ['4 units', 'hidden=4'],
  ],
};

export const approximationLesson: Lesson = {
  id: 'approximation',
  title: 'Any curve from sigmoids',
  start: 'size=80&noise=0&validation=0&scaling=none&hidden=12&activation=logistic&slope=8&rate=0.05&log=on',
  scenes: [
    { id: 'sine', label: 'Sine', start: 'data=sine' },
    { id: 'bump', label: 'Bump', start: 'data=bump' },
    { id: 'stairs', label: 'Stairs', start: 'data=stairs' },
  ],
  controls: ['hidden', 'slope'],
  board: [[regions, parts], [race(sizes)]],
  teaching: {
    question: 'Can a network fit any curve?',
    text: html`
      <p>Press <b>Train</b>. Each hidden unit is one smooth step, which its weights shift, stretch and
        flip. The output adds the steps up:</p>
      <p class="formula">${tex`H(x) = \textstyle\sum_i a_i\, f\big(\sum_j w_{ij} x_j + b_i\big)`}</p>
      <p>Two smaller networks race beside it. The more units, the smaller the error.</p>
      <p>With enough units, one hidden layer comes as close as you like to any continuous function on a
        bounded range. That is <b>universal approximation</b>.</p>
    `,
    task: 'Drag across the plot to draw a curve of your own, and fit it to an error under 0.002.',
    isDone: (page): boolean => page.snapshot?.drawn === true && errorOf(page) < 0.002,
    more: html`
      <p>The theorem holds for any finite number of inputs and outputs. With a second hidden layer the
        function need not even be continuous.</p>
      <p>It only says that such a network exists. It may take a vast number of units, and training may
        never find it.</p>
    `,
  },
};
