import { html } from 'lit-html';
import { curves } from '../../panels/curves';
import { regions } from '../../panels/regions';
import { rateMap } from '../../panels/studies/rate-map';
import { surfaceWithAndWithout } from '../../panels/studies/surface';
import { setting } from '../../state/store';
import type { CourseLesson } from '../lesson';

export const lesson: CourseLesson = {
  id: 'momentum',
  title: 'Momentum',
  place: 10,
  start: 'validation=0&scaling=none&mode=batch',
  scenes: [
    {
      id: 'valley',
      label: 'Valley',
      start:
        'data=stairs&noise=0&hidden=1&activation=logistic&rate=1.5&momentum=0.5&weights=0!,2!/-1,-3&pair=2,1,1;2,1,0&reach=4&from=-3,-1',
    },
    {
      id: 'local-minimum',
      label: 'Local minimum',
      start:
        'data=sine&size=40&noise=0&hidden=2&rate=2&momentum=0.9&weights=0,7!;4.5,4!/-0.3!,0.3!,-0.8!&pair=1,1,0;1,2,0&reach=8&from=0,4.5',
    },
    {
      id: 'map',
      label: 'Map',
      start: 'data=xor&size=4&noise=0&scaling=standard&mode=sequential&hidden=4&rate=0.15&momentum=0.8',
      board: [[rateMap, regions], [curves]],
    },
  ],
  board: [[surfaceWithAndWithout]],
  teaching: {
    question: 'Why remember the last step?',
    text: html`
      <p>Momentum adds a share ${tex`\alpha`} of the last change to the next:</p>
      <p class="formula">${tex`\Delta w(t) = \eta\,\delta\,x + \alpha\,\Delta w(t-1)`}</p>
      <p>In a <b>valley</b>, plain descent zigzags between the walls and creeps along the floor. With momentum,
        steps that alternate cancel, and steps that agree add up. Drag both sliders.</p>
      <p>Built-up speed can also carry it out of a <b>local minimum</b>.</p>
      <p>The <b>map</b> trains XOR afresh for each of 1,024 pairs of ${tex`\eta`} and ${tex`\alpha`}.</p>
    `,
    task: 'In the valley, raise the rate to 2, where plain descent diverges. Find a momentum that still reaches the bottom.',
    isDone: (page): boolean =>
      page.scene?.id === 'valley' &&
      Number(setting('rate', page)) >= 2 &&
      page.snapshot?.studies.surface?.paths[0]?.arrival !== undefined,
    more: html`
      <p>Each change holds all earlier gradients, fading by a factor ${tex`\alpha`} a step. On a steady slope the step
        grows to ${tex`1/(1 - \alpha)`} times its plain size.</p>
      <p>Too much momentum overshoots, and circles the minimum.</p>
    `,
  },
};
