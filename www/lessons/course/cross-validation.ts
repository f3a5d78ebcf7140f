import { html } from 'lit-html';
import { regions } from '../../panels/regions';
import { crossValidation, folds } from '../../panels/studies/cross-validation';
import { setting } from '../../state/store';
import type { CourseLesson } from '../lesson';

export const lesson: CourseLesson = {
  id: 'cross-validation',
  title: 'Cross-validation',
  place: 13,
  start:
    'data=bump&size=60&noise=0.2&validation=0&test=20&scaling=none&hidden=1,1&slope=4&mode=batch&rule=adam&rate=0.02&max-epochs=1200&speed=300',
  controls: ['hidden', 'noise', 'size'],
  board: [[crossValidation, regions], [folds]],
  teaching: {
    question: 'How many hidden units?',
    text: html`
      <p>Training error cannot tell: more units always fit better. And with few rows, one validation set is
        a matter of luck.</p>
      <p>So cut the rows into ${tex`k`} <b>folds</b>. Train ${tex`k`} times, each time leaving one fold out to validate on,
        and take the mean:</p>
      <p class="formula">${tex`E_{\text{CV}} = \dfrac1k \textstyle\sum_{i=1}^{k} E_{\text{fold } i}`}</p>
      <p>One neuron a layer cannot make a bump. Past a few, only the training error goes on falling: the rest is
        noise. Where bars overlap, the difference may be chance. The winner meets the <b>test</b> rows only once.</p>
    `,
    task: 'Give both hidden layers the winning number of neurons, and train it.',
    isDone: (page): boolean =>
      (page.snapshot?.epoch ?? 0) >= 100 &&
      setting('hidden', page)
        .split(',')
        .every((units) => Number(units) === page.snapshot?.studies.crossValidation?.verdict?.[0]),
    more: html`
      <p>Cross-validation estimates how well each candidate generalises, and uses every row both to train and to
        validate. The lowest of several noisy figures tends to be too low, which is why the test rows are
        kept apart. They are few, so their figure is noisy too.</p>
    `,
  },
};
