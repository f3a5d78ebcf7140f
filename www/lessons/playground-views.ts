// The playground's other views, which are loaded when one is chosen.
import { race } from '../panels/rivals';

export { hiddenSpace } from '../panels/hidden-space';
export { parts } from '../panels/parts';
export { signals } from '../panels/signals';
export { criteria } from '../panels/studies/criteria';
export { crossValidation } from '../panels/studies/cross-validation';
export { rateMap } from '../panels/studies/rate-map';
export { starts } from '../panels/studies/starts';
export { surface } from '../panels/studies/surface';

export const raceOfRules = race({
  rivals: [
    ['Momentum', 'rule=momentum'],
    ['Adam', 'rule=adam'],
    ['Alopex', 'rule=alopex'],
  ],
});
