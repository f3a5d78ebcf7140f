import { dataChoice } from '../panels/own-data';
import { classWeights, sumGroups } from '../panels/rules/aims';
import { equivalents } from '../panels/rules/equivalents';
import { logicalNetwork } from '../panels/rules/logical-network';
import { ruleBoxes } from '../panels/rules/rule-boxes';
import { ruleList } from '../panels/rules/rule-list';
import { ruleScores } from '../panels/rules/rule-scores';
import { rulesBar } from '../panels/rules/rules-bar';
import { ruleSizes, tradeOff } from '../panels/rules/set-charts';
import { settingsColumn } from '../panels/settings';
import { oneOf } from '../panels/views';
import type { Lesson } from './lesson';

const views = oneOf([
  ['network', 'Logical network', logicalNetwork],
  ['reliability', 'Reliability', tradeOff],
  ['equivalents', 'Equivalent sets', equivalents],
]);

export const rules: Lesson = {
  id: 'rules',
  title: 'Rules',
  engine: 'rules',
  start: 'data=iris',
  side: () => [
    dataChoice(),
    settingsColumn([{ title: 'Rows', keys: ['size', 'noise'] }]),
    classWeights(),
    sumGroups(),
    settingsColumn([
      { title: 'Growth', keys: ['coverage', 'seed'] },
      {
        title: 'Method',
        keys: ['schedule', 'l-units', 'shapes', 'unit-loss', 'unit-update', 'growing', 'at-once'],
        folded: true,
      },
    ]),
  ],
  bar: rulesBar,
  controls: ['caution', 'uncertainty'],
  firstRow: 1.6,
  board: [
    [ruleList, ruleBoxes],
    [views, ruleSizes, ruleScores],
  ],
};
