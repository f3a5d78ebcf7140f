import { logicalNetwork } from '../panels/rules/logical-network';
import { ruleBoxes } from '../panels/rules/rule-boxes';
import { ruleList } from '../panels/rules/rule-list';
import { ruleScores } from '../panels/rules/rule-scores';
import { ruleSizes } from '../panels/rules/rule-sizes';
import { rulesBar } from '../panels/rules/rules-bar';
import { settingsColumn } from '../panels/settings';
import type { Lesson } from './lesson';

export const rules: Lesson = {
  id: 'rules',
  title: 'Rules',
  engine: 'rules',
  start: 'data=iris',
  side: () => settingsColumn([{ title: 'Data', keys: ['data', 'size', 'noise', 'seed'] }]),
  bar: rulesBar,
  board: [
    [ruleList, ruleBoxes],
    [logicalNetwork, ruleSizes, ruleScores],
  ],
};
