import { html } from 'lit-html';
import { curvesWithBest } from '../../panels/curves';
import { regions } from '../../panels/regions';
import { criteria } from '../../panels/studies/criteria';
import { setting } from '../../state/store';
import type { CourseLesson } from '../lesson';

export const lesson: CourseLesson = {
  id: 'early-stopping',
  title: 'When to stop',
  place: 12,
  start:
    'data=moons&size=160&noise=0.25&validation=35&test=30&hidden=16,16&loss=cross-entropy&rate=0.02&speed=100',
  controls: ['patience', 'noise'],
  board: [[curvesWithBest, regions], [criteria]],
  teaching: {
    question: 'When should training stop?',
    text: html`
      <p>Press <b>Train</b>. The <b>training</b> error keeps falling. The error on <b>validation</b> rows, which
        never change a weight, falls and then climbs: the network has begun to learn noise.</p>
      <p>The aim is to be right on new patterns, so a low or steady training error is a poor signal.
        <b>Early stopping</b> remembers the best epoch ${tex`t^*`}, and goes back to it after ${tex`P`} epochs without a better
        one. ${tex`P`} is its <b>patience</b>:</p>
      <p class="formula">${tex`\text{stop when } t - t^* \ge P`}</p>
      <p>The <b>test</b> rows take no part in that choice, so they give the honest figure.</p>
    `,
    task: 'Give it some patience, and train until it stops by itself and restores the best weights.',
    isDone: (page): boolean => setting('patience', page) !== '0' && page.snapshot?.restored === true,
    more: html`
      <p>The error here is cross-entropy, which punishes a confident mistake more than squared error does.</p>
      <p>Setting rows aside like this is the <i>hold-out method</i>, the simplest when data is plentiful.</p>
      <p>Training for longer acts like adding units: the model grows more complex, and past some point it
        generalises worse.</p>
    `,
  },
};
