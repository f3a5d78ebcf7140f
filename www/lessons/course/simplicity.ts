import { html } from 'lit-html';
import { ruleBoxes } from '../../panels/rules/rule-boxes';
import { ruleList } from '../../panels/rules/rule-list';
import { rulesBar } from '../../panels/rules/rules-bar';
import { ruleSizes, tradeOff } from '../../panels/rules/set-charts';
import type { CourseLesson } from '../lesson';

export const lesson: CourseLesson = {
  id: 'simplicity',
  title: 'Simple or accurate',
  place: 17,
  engine: 'rules',
  start: 'data=moons&size=400&noise=0.2&find=on',
  scenes: [
    { id: 'moons', label: 'Noisy moons', start: '' },
    { id: 'wisconsin', label: 'Breast cancer', start: 'data=wisconsin' },
  ],
  bar: rulesBar,
  controls: ['caution'],
  firstRow: 1.6,
  board: [
    [ruleList, ruleBoxes],
    [ruleSizes, tradeOff],
  ],
  teaching: {
    question: 'How many rules are enough?',
    text: html`
      <p>A strong penalty leaves few weights, and a weak one many, so one search gives rule sets of every size.
        Pick sets along the <b>Size</b> chart. On the training rows each new condition helps. On unseen rows, the last ones
        do not: they describe noise.</p>
      <p>Where classes overlap, no rule can be sure. Raise <b>Caution</b>, and a wrong answer costs
        ${tex`\gamma`} right ones. Every class gets rules of its own, and at a high ${tex`\gamma`} the doubtful rows between
        them get <b>no answer</b>. The rules minimise</p>
      <p class="formula">${tex`\gamma \cdot \text{wrong} - \text{right}`}</p>
    `,
    task: 'Raise the cross-validated accuracy to 93% or more, by answering fewer rows.',
    isDone: (page): boolean => (page.rules?.shown?.unseen?.reliability ?? 0) >= 0.93,
    more: html`
      <p>An answer pays where it is right more than ${tex`\gamma`} times as often as it is wrong.</p>
      <p>The recommended set is the one that takes fewest bits to write down with its mistakes, less any conditions
        that save only a few rows.</p>
      <p>“Unseen” is ten-fold cross-validation: the whole search is run ten times, each time without a tenth of the rows.</p>
    `,
  },
};
