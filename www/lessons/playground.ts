import { curves } from '../panels/curves';
import { hiddenSpace } from '../panels/hidden-space';
import { network } from '../panels/network';
import { dataChoice } from '../panels/own-data';
import { parts } from '../panels/parts';
import { regions } from '../panels/regions';
import { race } from '../panels/rivals';
import { scores } from '../panels/scores';
import { settingsColumn } from '../panels/settings';
import { signals } from '../panels/signals';
import { criteria } from '../panels/studies/criteria';
import { crossValidation } from '../panels/studies/cross-validation';
import { rateMap } from '../panels/studies/rate-map';
import { starts } from '../panels/studies/starts';
import { surface } from '../panels/studies/surface';
import { oneOf } from '../panels/views';
import type { Lesson } from './lesson';

const views = oneOf([
  ['network', 'Network', network],
  ['hidden-space', 'Hidden space', hiddenSpace],
  ['parts', 'Parts of a curve', parts],
  ['signals', 'Signals', signals],
  ['surface', 'Error surface', surface],
  ['rate-map', 'Rate × momentum', rateMap],
  [
    'race',
    'Race the rules',
    race({
      rivals: [
        ['Momentum', 'rule=momentum'],
        ['Adam', 'rule=adam'],
        ['Alopex', 'rule=alopex'],
      ],
    }),
  ],
  ['seeds', 'Seeds that learn', starts],
  ['stopping', 'Ways to stop', criteria],
  ['cross-validation', 'Cross-validation', crossValidation],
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
