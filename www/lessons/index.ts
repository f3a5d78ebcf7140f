import type { Lesson } from './lesson';
import { playground } from './playground';
import { rules } from './rules';
import { workedExample } from './worked-example';

export const PLAYGROUND: Lesson = playground;
export const WORKBENCHES: Lesson[] = [playground, rules];
export const LESSONS: Lesson[] = [workedExample];
