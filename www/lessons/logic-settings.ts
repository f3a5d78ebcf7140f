import type { Group } from '../panels/settings';

/** With weight decay and the slopes, these push an ordinary network into a logical one. */
export const LOGIC_SETTINGS: Group = {
  title: 'Towards logic',
  keys: ['wells', 'outer-well', 'prune', 'snap'],
  folded: true,
};
