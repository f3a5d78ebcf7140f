import { curves } from '../panels/curves';
import { network } from '../panels/network';
import { regions } from '../panels/regions';
import { scores } from '../panels/scores';
import { settingsColumn } from '../panels/settings';
import { transport } from '../panels/transport';
import type { Lesson } from './lesson';

export const playground: Lesson = {
  id: 'playground',
  title: 'Playground',
  engine: 'run',
  side: () =>
    settingsColumn([
      { title: 'Data', keys: ['data', 'size', 'noise', 'validation', 'test'] },
      { title: 'Units', keys: ['activation', 'output', 'loss'] },
      { title: 'Updates', keys: ['mode', 'batch', 'seed'] },
      { title: 'Penalties', keys: ['decay', 'sparsity'], folded: true },
      { title: 'Stopping', keys: ['max-epochs', 'target-error', 'least-change', 'patience'], folded: true },
      {
        title: 'More',
        keys: ['slope', 'output-slope', 'start', 'combine', 'shuffle', 'scaling', 'sample'],
        folded: true,
      },
    ]),
  bar: transport,
  board: [
    [network, regions],
    [curves, scores],
  ],
};
