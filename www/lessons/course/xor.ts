import { html } from 'lit-html';
import { curves } from '../../panels/curves';
import { hiddenSpace } from '../../panels/hidden-space';
import { network } from '../../panels/network';
import { regions } from '../../panels/regions';
import type { CourseLesson } from '../lesson';

export const lesson: CourseLesson = {
  id: 'xor',
  title: 'XOR needs a hidden layer',
  place: 2,
  start: 'size=4&noise=0&validation=0&mode=sequential&data=xor&hidden=2&slope=0.5&rate=0.15',
  scenes: [
    { id: 'trained', label: 'Trained', start: '' },
    {
      id: 'by-hand',
      label: 'By hand',
      start: 'scaling=none&activation=step&output=step&momentum=0&weights=-0.5,1,1;-1.5,1,1/-0.5,1,-1',
    },
  ],
  controls: ['seed'],
  firstRow: 1.5,
  board: [
    [regions, hiddenSpace],
    [network, curves],
  ],
  teaching: {
    question: 'How does a second layer solve XOR?',
    text: html`
      <p>By moving the points. Between inputs and output sit two <b>hidden</b> neurons. Each draws a line, and its
        output ${tex`z`} is a new coordinate. In that <b>hidden space</b>, one line can be enough.</p>
      <p>Press <b>Train</b> and watch the points travel. The <b>seed</b> picks the random first weights; about one
        in ten gets stuck.</p>
      <p><b>By hand</b> shows Minsky and Papert’s answer of 1969, made of perceptrons. Two points land on one
        spot, which leaves three spots to part:</p>
      <p class="formula">${tex`z_1 = \mathrm{OR},\quad z_2 = \mathrm{AND}`}</p>
      <p class="formula">${tex`y = 1 \text{ if } z_1 - z_2 > 0.5`}</p>
    `,
    task: 'Would one hidden neuron do? Remove the other, and train for 200 epochs.',
    isDone: (page): boolean => page.snapshot?.sizes.join() === '2,1,1' && page.snapshot.epoch >= 200,
    more: html`
      <p>Nobody tells the hidden units what to compute: only the output has a target. Deciding how much
        each earlier weight is to blame for the error is the <i>credit assignment problem</i>.</p>
      <p>A step has no slope to pass blame through, so the network of perceptrons cannot train its hidden layer.</p>
    `,
  },
};
