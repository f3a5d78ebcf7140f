import { html } from 'lit-html';
import { curves } from '../../panels/curves';
import { network } from '../../panels/network';
import { scores } from '../../panels/scores';
import { unitLine } from '../../panels/unit-line';
import { isAllRight } from '../../state/store';
import type { CourseLesson } from '../lesson';

export const lesson: CourseLesson = {
  id: 'perceptron',
  title: 'The perceptron',
  place: 1,
  start:
    'size=4&noise=0&validation=0&mode=sequential&scaling=none&hidden=none&output=step&rate=0.1&momentum=0&speed=5p&weights=-0.23,-0.31,0.52',
  scenes: [
    { id: 'and', label: 'AND', start: 'data=and' },
    { id: 'or', label: 'OR', start: 'data=or' },
    { id: 'xor', label: 'XOR', start: 'data=xor' },
  ],
  board: [
    [unitLine, network],
    [curves, scores],
  ],
  teaching: {
    question: 'What can a single unit learn?',
    text: html`
      <p>A unit, or neuron, multiplies each input ${tex`x_j`} by a weight ${tex`w_j`} and adds a bias. A <b>perceptron</b>
        fires, ${tex`y = 1`}, if that sum is above zero. So it parts the plane with a straight line.</p>
      <p>Press <b>Train</b>. Whenever ${tex`y`} misses its target ${tex`d`}, the <b>delta rule</b> changes each weight by</p>
      <p class="formula">${tex`\Delta w_j = \eta\,(d - y)\,x_j`}</p>
      <p>where ${tex`\eta`} is the learning rate. One round of all the patterns is an <b>epoch</b>.</p>
      <p>On AND (both inputs on) and OR (either on) the line comes to rest. On XOR (exactly one on) it never
        does: no line parts the squares from the dots.</p>
    `,
    task: 'Press Reset, then drag the line yourself until all four points of AND or OR are right.',
    isDone: (page): boolean => page.snapshot?.epoch === 0 && page.snapshot.edited && isAllRight(page),
    more: html`
      <p>The delta rule is <i>gradient descent</i>: for a unit without the threshold, it steps straight downhill on the
        squared error. It is also local: a weight needs only its own input, and its own unit’s error.</p>
      <p>XOR is addition modulo 2: 0 + 0 and 1 + 1 give 0, while 0 + 1 and 1 + 0 give 1.</p>
    `,
  },
};
