import { html } from 'lit-html';
import { type Field, ownPlot, race, rivalPlot } from '../../panels/rivals';
import { errorOf, setting } from '../../state/store';
import type { CourseLesson } from '../lesson';

const modes: Field = { own: 'Sequential', rivals: [['Batch', 'mode=batch']], byPatterns: true };
const orders: Field = {
  own: 'Shuffled',
  rivals: [['Sorted by class', 'shuffle=off&sorted=on']],
  byPatterns: true,
};

export const lesson: CourseLesson = {
  id: 'modes',
  title: 'Sequential or batch',
  place: 7,
  start: 'data=moons&size=600&validation=0&mode=sequential&combine=sum&rate=0.2&momentum=0&speed=10&log=on',
  scenes: [
    { id: 'race', label: 'Two modes', start: '' },
    {
      id: 'sorted',
      label: 'Sorted data',
      start: 'data=circle&size=200&noise=0.15&loss=cross-entropy&rate=0.1&momentum=0.5&log=off',
      board: [[race(orders)], [ownPlot(orders), rivalPlot(orders)]],
    },
  ],
  firstRow: 1,
  board: [[race(modes)], [ownPlot(modes), rivalPlot(modes)]],
  teaching: {
    question: 'Update after each pattern, or after all?',
    text: html`
      <p>An <b>epoch</b> shows every pattern once. <b>Sequential</b> mode updates after each pattern.
        <b>Batch</b> mode sums their changes and updates once:</p>
      <p class="formula">${tex`\Delta w_{ij} = \eta \textstyle\sum_p \Delta_i^{(p)} z_j^{(p)}`}</p>
      <p>Press <b>Train</b>: both start from the same weights. Sequential gets ahead at once, since similar
        patterns repeat the lesson, while the sum of 600 changes overshoots.</p>
      <p>In <b>Sorted data</b> one class comes first, and the network keeps forgetting it. Shuffling
        each epoch cures that.</p>
    `,
    task: 'Lower the rate to 0.01, Reset and Train. After 20 epochs, is batch mode level with sequential?',
    isDone: (page): boolean =>
      page.scene?.id === 'race' &&
      Number(setting('rate', page)) <= 0.02 &&
      (page.snapshot?.epoch ?? 0) >= 20 &&
      (page.snapshot?.rivals[0]?.scores[0]?.error ?? Infinity) < 1.2 * errorOf(page),
    more: html`
      <p>Sequential mode (also called on-line or stochastic) is simpler, and stores no sums. Its random order
        jitters the path, which can shake it out of a local minimum.</p>
      <p>Batch mode (off-line) follows the true gradient. It is easier to analyse, and its patterns can be
        worked in parallel. Which is faster depends on the data and the rate.</p>
      <p>The playground’s mini-batches lie in between, and take the mean rather than the sum.</p>
    `,
  },
};
