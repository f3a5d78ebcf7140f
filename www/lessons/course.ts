// Every page but the playground. The first visit does without them.
import { activationLesson } from './activation';
import { aggregationLesson } from './aggregation';
import { approximationLesson } from './approximation';
import { constrainedCostLesson } from './constrained-cost';
import { crossValidationLesson } from './cross-validation';
import { earlyStoppingLesson } from './early-stopping';
import { errorSurfaceLesson } from './error-surface';
import { initialWeightsLesson } from './initial-weights';
import { irisRulesLesson } from './iris-rules';
import { layersLesson } from './layers';
import type { Lesson } from './lesson';
import { linguisticUnitsLesson } from './linguistic-units';
import { modesLesson } from './modes';
import { momentumLesson } from './momentum';
import { perceptronLesson } from './perceptron';
import { regularisationLesson } from './regularisation';
import { simplicityLesson } from './simplicity';
import { workedExampleLesson } from './worked-example';
import { xorLesson } from './xor';

export { rules } from './rules';

/** The course, in order. */
export const COURSE: Lesson[] = [
  perceptronLesson,
  xorLesson,
  layersLesson,
  approximationLesson,
  workedExampleLesson,
  activationLesson,
  modesLesson,
  errorSurfaceLesson,
  initialWeightsLesson,
  momentumLesson,
  regularisationLesson,
  earlyStoppingLesson,
  crossValidationLesson,
  linguisticUnitsLesson,
  constrainedCostLesson,
  irisRulesLesson,
  simplicityLesson,
  aggregationLesson,
];
