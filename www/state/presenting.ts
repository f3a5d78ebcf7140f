// The presentation view: entering it, leaving it, and going from lesson to lesson.

import { addressOf, showAddress } from './keeping/address';
import { LESSONS } from './page/catalogue';
import { inThisDisplay, setDisplay } from './page/display';
import { state } from './store';

/** The run goes on. */
export function present(isOn: boolean): void {
  setDisplay(isOn ? 'present' : undefined);
  showAddress(inThisDisplay(location.hash));
  if (!isOn && document.fullscreenElement) void document.exitFullscreen();
}

/** A workbench stands before the first lesson. */
export function turnLesson(by: 1 | -1): void {
  const lesson = LESSONS[LESSONS.indexOf(state.page.lesson) + by];
  if (lesson) location.hash = addressOf(lesson);
}
