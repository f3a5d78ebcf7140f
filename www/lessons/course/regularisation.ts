import { html } from 'lit-html';
import { curves } from '../../panels/curves';
import { type Field, ownPlot, rivalPlot } from '../../panels/rivals';
import { errorOf, setting } from '../../state/store';
import type { CourseLesson } from '../lesson';

const twins: Field = { own: 'With the penalty', rivals: [['Without a penalty', 'decay=0&smoothness=0']] };

export const lesson: CourseLesson = {
  id: 'regularisation',
  title: 'Regularisation',
  place: 11,
  start:
    'data=sine&size=60&noise=0.3&validation=50&scaling=none&hidden=16,16&slope=3&mode=batch&rule=adam&speed=300',
  scenes: [
    { id: 'decay', label: 'Weight decay', start: 'decay=0.01', controls: ['decay'] },
    { id: 'smoothness', label: 'Smoothness', start: 'smoothness=0.0003', controls: ['smoothness'] },
  ],
  board: [[ownPlot(twins), rivalPlot(twins)], [curves]],
  teaching: {
    question: 'How do we keep it from learning the noise?',
    text: html`
      <p>Press <b>Train</b>. Two large networks get the same noisy points. One bends to hit each filled point,
        and so misses the hollow ones, which it never sees.</p>
      <p>The other adds a <b>penalty</b> ${tex`E_R`}, weighted by ${tex`\lambda`}, to its usual error ${tex`E_S`}:</p>
      <p class="formula">${tex`E = E_S + \lambda\,E_R`}</p>
      <p><b>Weight decay</b> charges for large weights, ${tex`E_R = \frac12 \sum w^2`}. <b>Smoothness</b> charges for
        curvature itself. Either way the fit takes less notice of single points. Far too much flattens it for
        good: then press Reset.</p>
    `,
    task: 'While it trains, drag the penalty to 0. Watch the noise creep in, until the training error is under 0.01.',
    isDone: (page): boolean =>
      setting('decay', page) === '0' && setting('smoothness', page) === '0' && errorOf(page) < 0.01,
    more: html`
      <p>A penalty reduces <i>variance</i>: the fit changes less from one sample of the data to the next. The price
        is a worse fit to the training points.</p>
      <p>Both networks learn by Adam, a variant of momentum that reaches the overfitted state sooner.</p>
    `,
  },
};
