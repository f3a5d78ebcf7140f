import { exerciseBar } from '../panels/walkthrough/exercise-bar';
import { exerciseDiagram } from '../panels/walkthrough/exercise-diagram';
import { exerciseNumbers } from '../panels/walkthrough/exercise-numbers';
import { exerciseSettings } from '../panels/walkthrough/exercise-settings';
import { exerciseStep } from '../panels/walkthrough/exercise-step';
import type { Lesson } from './lesson';

export const workedExample: Lesson = {
  id: 'worked-example',
  title: 'Worked example',
  engine: 'walkthrough',
  settings: { hidden: '2', activation: 'identity', output: 'identity', rate: '0.1', momentum: '0' },
  options: { x: '0,1', d: '1,0', weights: '1,-1,0;1,0,1/1,1,0;1,-1,1' },
  side: exerciseSettings,
  bar: exerciseBar,
  board: [[exerciseDiagram, exerciseNumbers], [exerciseStep]],
};
