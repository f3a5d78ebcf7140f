import { html } from 'lit-html';
import { surface } from '../../panels/studies/surface';
import type { CourseLesson } from '../lesson';

export const lesson: CourseLesson = {
  id: 'error-surface',
  title: 'The error surface',
  place: 8,
  start: 'data=sine&size=40&noise=0&validation=0&scaling=none&mode=batch&momentum=0',
  scenes: [
    {
      id: 'linear',
      label: 'Linear unit',
      start: 'data=stairs&hidden=none&rate=0.2&weights=3,-3.2&reach=4&from=-3.2,3',
    },
    {
      id: 'hidden',
      label: 'Hidden units',
      start: 'rate=1&hidden=2&weights=0.5,5!;-4.5,5!/0.15!,0.6!,-0.8!&pair=1,1,0;1,2,0&reach=7&from=0.5,-4.5',
    },
  ],
  board: [[surface]],
  teaching: {
    question: 'What does the error look like?',
    text: html`
      <p>Give two weights an axis each, and the error is a landscape. Training, which moves the cross, is gradient descent: a walk downhill.</p>
      <p class="formula">${tex`E = \dfrac{1}{2P} \textstyle\sum_p \sum_k \big(d_k^{(p)} - y_k^{(p)}\big)^2`}</p>
      <p><b>Pick a place</b> on the map to start a descent. For a <b>linear unit</b> the surface is a bowl, and every
        start ends at its one minimum.</p>
      <p>With <b>hidden units</b> there are plateaus, where steps are tiny, long valleys, and more than one
        minimum. Now it matters where you start.</p>
    `,
    task: 'With hidden units, find a start from which the descent reaches the bottom.',
    isDone: (page): boolean =>
      page.scene?.id === 'hidden' &&
      page.options.from !== '' &&
      page.snapshot?.studies.surface?.paths[0]?.arrival !== undefined,
    more: html`
      <p>This is the mean squared error, over ${tex`P`} patterns and all outputs.</p>
      <p>A real surface has an axis for every weight. Here two are free, and the rest are frozen. Choose any other two below the map.</p>
    `,
  },
};
