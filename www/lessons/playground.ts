import { curves } from '../panels/curves';
import { network } from '../panels/network';
import { dataChoice } from '../panels/own-data';
import { regions } from '../panels/regions';
import { scores } from '../panels/scores';
import { settingsColumn } from '../panels/settings';
import { oneOf } from '../panels/views';
import { onUse } from '../view/on-use';
import type { Lesson } from './lesson';

const other = onUse(() => import('./playground-views'));

const views = oneOf([
  ['network', 'Network', network],
  ['hidden-space', 'Hidden space', other('hiddenSpace')],
  ['parts', 'Parts of a curve', other('parts')],
  ['signals', 'Signals', other('signals')],
  ['surface', 'Error surface', other('surface')],
  ['rate-map', 'Rate × momentum', other('rateMap')],
  ['race', 'Race the rules', other('raceOfRules')],
  ['seeds', 'Seeds that learn', other('starts')],
  ['stopping', 'Ways to stop', other('criteria')],
  ['cross-validation', 'Cross-validation', other('crossValidation')],
]);

export const playground: Lesson = {
  id: 'playground',
  title: 'Playground',
  start: '',
  side: () => [
    dataChoice(),
    settingsColumn([
      { title: 'Rows', keys: ['size', 'noise', 'validation', 'test'] },
      { title: 'Units', keys: ['activation', 'output', 'loss'] },
      { title: 'Updates', keys: ['rule', 'mode', 'batch', 'seed'] },
      { title: 'Penalties', keys: ['decay', 'sparsity', 'smoothness'], folded: true },
      { title: 'Towards logic', keys: ['wells', 'outer-well', 'prune', 'snap'], folded: true },
      { title: 'Stopping', keys: ['max-epochs', 'target-error', 'least-change', 'patience'], folded: true },
      {
        title: 'More',
        keys: ['slope', 'output-slope', 'start', 'combine', 'shuffle', 'sorted', 'scaling', 'sample'],
        folded: true,
      },
    ]),
  ],
  board: [
    [views, regions],
    [curves, scores],
  ],
};
