// What kind of screen the page is on. The style sheet asks the same questions.
import { magnification } from '../state/page/display';

const stacked = matchMedia('(max-width: 1023px)');
const touched = matchMedia('(pointer: coarse)');

/** Whether the panels stand one below the other. */
export const isStacked = (): boolean => stacked.matches && magnification() === undefined;

export const pressVerb = (): string => (touched.matches ? 'Tap' : 'Click');
