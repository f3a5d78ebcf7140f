import { html } from 'lit-html';
import { curves } from '../panels/curves';
import { hiddenSpace } from '../panels/hidden-space';
import { network } from '../panels/network';
import { regions } from '../panels/regions';

import type { Lesson } from './lesson';

export const xorLesson: Lesson = {
  id: 'xor',
  title: 'XOR needs a hidden layer',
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
  board: [
    [regions, hiddenSpace],
    [network, curves],
  ],
  teaching: {
    question: 'How does a second layer solve XOR?',
    text: html`
      <p>By moving the points. Each hidden unit draws a line, and its output is a new coordinate.
        The output unit only has to draw one line in that <b>hidden space</b>.</p>
      <p>Press <b>Train</b> and watch the four points travel until a line parts them. About one seed
        in ten gets stuck on the way.</p>
      <p><b>By hand</b> shows Minsky and Papert’s answer of 1969, with threshold units. Two of the
        points land on one spot, and three spots can always be parted:</p>
      <p class="formula">${tex`z_1 = \mathrm{OR},\quad z_2 = \mathrm{AND}`}</p>
      <p class="formula">${tex`y = \mathrm{step}(z_1 - z_2 - 0.5)`}</p>
    `,
    task: 'Would one hidden neuron do? Remove the other, and train for 200 epochs.',
    isDone: (page): boolean => page.snapshot?.sizes.join() === '2,1,1' && page.snapshot.epoch >= 200,
    more: html`
      <p>Nobody tells the hidden units what to compute: only the output has a target. Deciding how much
        each earlier weight is to blame for the error is the <i>credit assignment problem</i>.</p>
      <p>A step has no slope to pass blame through, so the threshold network cannot train its hidden layer.</p>
    `,
  },
};
