import { html } from 'lit-html';
import { parts } from '../../panels/parts';
import { regions } from '../../panels/regions';
import { type Field, race } from '../../panels/rivals';
import { errorOf } from '../../state/store';
import type { CourseLesson } from '../lesson';

const sizes: Field = {
  own: 'yours',
  rivals: [
    ['1 unit', 'hidden=1'],
    ['4 units', 'hidden=4'],
  ],
};

export const lesson: CourseLesson = {
  id: 'approximation',
  title: 'Any curve from sigmoids',
  place: 4,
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
      <p>Press <b>Train</b>. Each hidden neuron is one smooth step ${tex`f`}, a <b>sigmoid</b>. Its weight ${tex`w`} and
        bias ${tex`b`} stretch and shift it. The output scales each by some ${tex`a`}, and adds them up:</p>
      <p class="formula">${tex`H(x) = \textstyle\sum_i a_i\, f(w_i x + b_i)`}</p>
      <p>Two smaller networks race beside it. The more neurons, the smaller the error.</p>
      <p>With enough of them, one hidden layer comes as close as you like to any continuous curve on a bounded
        range. That is <b>universal approximation</b>.</p>
    `,
    task: 'Press Clear, drag across the plot to draw a curve of your own, and train to an error under 0.002.',
    isDone: (page): boolean =>
      page.snapshot !== undefined && page.snapshot.drawn >= 20 && errorOf(page) < 0.002,
    more: html`
      <p>For any continuous ${tex`h`} and any ${tex`\varepsilon > 0`} there is an ${tex`H`} with
        ${tex`|h - H| \lt \varepsilon`} everywhere. This holds for any finite number of inputs and outputs. With a second hidden layer the
        function need not even be continuous.</p>
      <p>It only says that such a network exists. It may take a vast number of units, and training may
        never find it.</p>
    `,
  },
};
