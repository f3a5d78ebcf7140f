import { html } from 'lit-html';
import { regions } from '../panels/regions';
import { crossValidation, folds } from '../panels/studies/cross-validation';
import { setting } from '../state/store';
import type { Lesson } from './lesson';

export const crossValidationLesson: Lesson = {
  id: 'cross-validation',
  title: 'Cross-validation',
  start:
    'data=circle&size=200&noise=0.18&validation=0&test=20&hidden=1&loss=cross-entropy&rate=0.1&max-epochs=800&speed=300',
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
      <p>Too few units cannot enclose the circle, and too many learn the noise. Where the bars overlap, the
        difference may be chance. The winner meets the <b>test</b> rows only once.</p>
    `,
    task: 'Give the network the winning number of neurons, and train it.',
    isDone: (page): boolean =>
      (page.snapshot?.epoch ?? 0) >= 100 &&
      setting('hidden', page) === String(page.snapshot?.studies.crossValidation?.verdict?.[0]),
    more: html`
      <p>Cross-validation estimates how well each candidate generalises, and uses every row both to train and to
        validate. Having chosen the winner, its figure flatters that winner; the test rows do not.</p>
    `,
  },
};
