// The presentation view: entering it, leaving it, and what it shows beside the pictures.
import { LESSONS } from '../lessons';
import { addressOf, showAddress } from './address';
import { type Display, inThisDisplay } from './display';
import { redraw, state } from './store';

const KEYS_SHOWN_MS = 6000;

export const presentation = { showsKeys: false, showsSide: false };

let keysTimer: ReturnType<typeof setTimeout> | undefined;

export function toggle(part: keyof typeof presentation): void {
  if (part === 'showsKeys') clearTimeout(keysTimer);
  presentation[part] = !presentation[part];
  redraw();
}

export function setDisplay(display: Display | undefined): void {
  if (display === state.display) return;
  state.display = display;
  clearTimeout(keysTimer);
  Object.assign(presentation, { showsKeys: display === 'present', showsSide: false });
  if (display === 'present') keysTimer = setTimeout(() => toggle('showsKeys'), KEYS_SHOWN_MS);
  redraw();
}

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
