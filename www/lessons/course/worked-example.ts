import { html } from 'lit-html';
import { exerciseBar } from '../../panels/walkthrough/exercise-bar';
import { exerciseDiagram } from '../../panels/walkthrough/exercise-diagram';
import { exerciseGradient } from '../../panels/walkthrough/exercise-gradient';
import { exerciseNumbers } from '../../panels/walkthrough/exercise-numbers';
import { exerciseStep } from '../../panels/walkthrough/exercise-step';
import type { CourseLesson } from '../lesson';

export const lesson: CourseLesson = {
  id: 'worked-example',
  title: 'Backpropagation by hand',
  place: 5,
  start: 'hidden=2&activation=identity&output=identity&rate=0.1&momentum=0',
  scenes: [
    { id: 'lecture', label: 'The lecture’s', start: 'x=0,1&d=1,0&weights=1,-1,0;1,0,1/1,1,0;1,-1,1' },
    {
      id: 'practice',
      label: 'Practice',
      start: 'step=1',
      board: [[exerciseDiagram, exerciseNumbers], [exerciseStep]],
    },
  ],
  engine: 'walkthrough',
  bar: exerciseBar,
  controls: ['activation', 'output'],
  firstRow: 1.5,
  board: [
    [exerciseDiagram, exerciseNumbers],
    [exerciseStep, exerciseGradient],
  ],
  teaching: {
    question: 'Which weight is to blame?',
    text: html`
      <p>Only the outputs have targets, yet each weight ${tex`v`} needs its <b>gradient</b>: how fast the error ${tex`E`}
        grows with it. <b>Backpropagation</b> finds it by the chain rule, through the sum ${tex`u`} that the weight feeds:</p>
      <p class="formula">${tex`\dfrac{\partial E}{\partial v_{ij}} = \underbrace{\dfrac{\partial E}{\partial u_i}}_{A}\; \underbrace{\dfrac{\partial u_i}{\partial v_{ij}}}_{B}`}</p>
      <p>Term B is just the input on that edge. Term A is minus the unit’s <b>error signal</b>, ${tex`\Delta`} at an output
        and ${tex`\delta`} inside, which comes back through the same weights.</p>
      <p>Press <b>Step</b>: forward for the outputs, backward for the signals, then one update.</p>
    `,
    task: 'In Practice, work as far as a hidden unit’s δ, and get it right.',
    isDone: (page): boolean =>
      [...(page.answers?.values() ?? [])].some(
        ({ letter, verdict }) => letter === 'δ' && verdict === 'right',
      ),
    more: html`
      <p>The forward pass carries the <i>functional signal</i>, the backward pass the error signal, and the weights
        stay fixed through both. Then all move against their gradients, scaled by a rate ${tex`\eta`} that is usually
        between 0 and 1: gradient descent.</p>
      <p>Training is a loop. Set the rate and the first weights; then present a pattern, pass forward, pass
        backward, update, and take the next, until a stopping criterion is met.</p>
      <p>Each change is local, like the perceptron’s: a signal times an input. So ${tex`v_{11}`}, whose input is 0,
        does not move.</p>
      <p>Rumelhart, Hinton and Williams made the method known in 1986. It had appeared earlier, in a doctoral
        thesis that dealt with economics.</p>
    `,
  },
};
