import { html } from 'lit-html';
import { activation } from '../../panels/activation';
import { curves } from '../../panels/curves';
import { regions } from '../../panels/regions';
import { isAllRight } from '../../state/store';
import type { CourseLesson } from '../lesson';

export const lesson: CourseLesson = {
  id: 'activation',
  title: 'Slopes and saturation',
  place: 6,
  start: 'size=4&noise=0&validation=0&mode=sequential&data=and&hidden=none&momentum=0',
  scenes: [
    { id: 'mid-range', label: 'Mid-range', start: 'weights=0.2,-0.6,0.3&rate=0.5' },
    { id: 'saturated', label: 'Saturated', start: 'weights=13,-1,-1.5&rate=2' },
  ],
  controls: ['output', 'output-slope'],
  firstRow: 1,
  board: [[activation], [curves, regions]],
  teaching: {
    question: 'Why does a unit stop learning?',
    text: html`
      <p>Every weight change is multiplied by the derivative ${tex`g\text{′}(a)`}, so ${tex`g`} must be smooth. The logistic function runs
        from 0 to 1, with slope ${tex`k`}:</p>
      <p class="formula">${tex`g(a) = \dfrac{1}{1 + e^{-ka}},\quad g\text{′} = k\,g\,(1 - g)`}</p>
      <p>Press <b>Train</b>. The dots start mid-range, where ${tex`g\text{′}`} peaks, and learning is quick.</p>
      <p>Now train <b>Saturated</b>. Large weights put the dots far out, where ${tex`g\text{′}`} is almost 0. The unit
        is badly wrong, and hardly moves.</p>
    `,
    task: 'Rescue the saturated unit by lowering its slope while it trains.',
    isDone: (page): boolean => page.scene?.id === 'saturated' && isAllRight(page),
    more: html`
      <p>The logistic gives 0.5 at ${tex`a = 0`}, and can be read as a neuron’s firing rate. ${tex`\tanh(ka)`} has the
        same shape, from −1 to 1, with ${tex`g\text{′} = k\,(1 - g^2)`}. Both derivatives are symmetric about 0.</p>
      <p>Saturation has a use too: it holds a unit’s weights still once the unit is sure.</p>
    `,
  },
};
