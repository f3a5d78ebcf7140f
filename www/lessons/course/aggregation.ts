import { html } from 'lit-html';
import { logicalNetwork } from '../../panels/rules/logical-network';
import { ruleBoxes } from '../../panels/rules/rule-boxes';
import { ruleList } from '../../panels/rules/rule-list';
import { rulesBar } from '../../panels/rules/rules-bar';
import { ruleSizes } from '../../panels/rules/set-charts';
import type { CourseLesson } from '../lesson';

export const lesson: CourseLesson = {
  id: 'aggregation',
  title: 'Aggregation',
  place: 18,
  engine: 'rules',
  start: 'data=diagonal&find=on',
  bar: rulesBar,
  controls: ['sums', 'noise'],
  firstRow: 1.6,
  board: [
    [ruleList, ruleBoxes],
    [logicalNetwork, ruleSizes],
  ],
  teaching: {
    question: 'What if the border is not parallel to an axis?',
    text: html`
      <p>Each condition tests one column, so rules draw boxes, and a diagonal becomes a <b>staircase</b>. Pick sets along
        the <b>Size</b> chart: more conditions make finer steps, and still miss new points.</p>
      <p>An <b>aggregation</b> layer in front of the L-units adds columns up, with small whole weights. One condition
        on the sum then draws the whole border:</p>
      <p class="formula">${tex`w_1 x_1 + w_2 x_2 \ge b`}</p>
      <p>A sum must mean something. Add columns of <b>one kind</b>, such as two lengths, and only when plain rules fall short.</p>
    `,
    task: 'Turn the staircase into a single rule that gets 97% of unseen points right.',
    isDone: ({ rules }): boolean =>
      rules?.shown?.rules.length === 1 && (rules.shown.unseen?.accuracy ?? 0) >= 0.97,
    more: html`
      <p>A sum counts as one condition for each column in it, so that its size compares fairly with plain rules.</p>
      <p>An ordinary MLP has no trouble here: its first layer is nothing but such sums. Its weights, though, are any
        real numbers, and it mixes every kind of column.</p>
    `,
  },
};
