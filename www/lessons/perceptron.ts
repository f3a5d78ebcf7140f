import { html } from 'lit-html';
import { curves } from '../panels/curves';
import { network } from '../panels/network';
import { scores } from '../panels/scores';
import { unitLine } from '../panels/unit-line';
import { isAllRight } from '../state/store';
import type { Lesson } from './lesson';

export const perceptronLesson: Lesson = {
  id: 'perceptron',
  title: 'The perceptron',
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
      <p>A perceptron adds up its weighted inputs and a bias, and fires if the sum is above zero.
        The places where the sum is zero form a straight line.</p>
      <p>Press <b>Train</b>. Each wrong answer nudges the line, by the delta rule:</p>
      <p class="formula">${tex`\Delta w_j = \eta\,(d - y)\,x_j`}</p>
      <p>On AND and OR the line comes to rest. On XOR it never does: no straight line has both
        squares on one side and both dots on the other.</p>
    `,
    task: 'Press Reset, then drag the line yourself until all four points of AND or OR are right.',
    isDone: (page): boolean => page.snapshot?.epoch === 0 && page.snapshot.edited && isAllRight(page),
    more: html`
      <p>The rule is local. A weight needs only the input ${tex`x_j`} that it carries, and how far the unit’s
        output ${tex`y`} is from its target ${tex`d`}.</p>
      <p>XOR is addition modulo 2: 0 + 0 and 1 + 1 give 0, while 0 + 1 and 1 + 0 give 1.</p>
    `,
  },
};
