import { html } from 'lit-html';
import { exerciseBar } from '../panels/walkthrough/exercise-bar';
import { exerciseDiagram } from '../panels/walkthrough/exercise-diagram';
import { exerciseGradient } from '../panels/walkthrough/exercise-gradient';
import { exerciseNumbers } from '../panels/walkthrough/exercise-numbers';
import { exerciseStep } from '../panels/walkthrough/exercise-step';
import type { Lesson } from './lesson';

export const workedExampleLesson: Lesson = {
  id: 'worked-example',
  title: 'Backpropagation by hand',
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
  board: [
    [exerciseDiagram, exerciseNumbers],
    [exerciseStep, exerciseGradient],
  ],
  teaching: {
    question: 'Which weight is to blame?',
    text: html`
      <p>Only the outputs have targets, yet every weight needs its share of the blame. The chain rule
        splits that share in two:</p>
      <p class="formula">${tex`\dfrac{\partial E}{\partial v_{ij}} = \underbrace{\dfrac{\partial E}{\partial u_i}}_{A}\; \underbrace{\dfrac{\partial u_i}{\partial v_{ij}}}_{B}`}</p>
      <p>Term B is just the input on that edge. Term A is minus the unit’s <b>error signal</b>, which
        comes back from the outputs through the same weights.</p>
      <p>Press <b>Step</b>: forward for the outputs, backward for the signals, then one update.</p>
    `,
    task: 'In Practice, work as far as a hidden unit’s δ, and get it right.',
    isDone: (page): boolean =>
      [...(page.answers?.values() ?? [])].some(
        ({ letter, verdict }) => letter === 'δ' && verdict === 'right',
      ),
    more: html`
      <p>The weights stay fixed through both passes, and then all move against their gradients, scaled by
        the learning rate ${tex`\eta`}, usually between 0 and 1. Training repeats this for pattern after pattern.</p>
      <p>Each change is local, like the perceptron’s: a signal times an input. So ${tex`v_{11}`}, whose input is 0,
        does not move.</p>
      <p>Rumelhart, Hinton and Williams made the method known in 1986. It had appeared earlier, in a
        doctoral thesis.</p>
    `,
  },
};
