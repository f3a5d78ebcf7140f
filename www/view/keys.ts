// The keys of the presentation view. Most press a button of the page, so they suit every kind of lesson.

import { toggle } from '../state/page/display';
import { present, turnLesson } from '../state/presenting';
import { state } from '../state/store';

/** Those that do something on the present page. */
export function keysExplained(): [key: string, use: string][] {
  const { engine, scenes, teaching } = state.page.lesson;
  const goesInSteps = engine === 'stages' || engine === 'walkthrough';
  const keys: [string, string | false][] = [
    ['Space', goesInSteps ? 'Step' : engine ? 'Find rules' : 'Train or pause'],
    ['→', engine !== 'rules' && 'Step'],
    ['←', goesInSteps && 'Back'],
    ['R', engine !== 'rules' && 'Reset'],
    [`1–${scenes?.length}`, scenes !== undefined && 'Scene'],
    ['N P', 'Next or previous lesson'],
    ['T', teaching ? 'Text' : 'Settings'],
    ['F', 'Full screen'],
    ['?', 'Keys'],
    ['Esc', 'Leave'],
  ];
  return keys.filter((entry): entry is [string, string] => entry[1] !== false);
}

const buttons = (selector: string): HTMLButtonElement[] => [
  ...document.querySelectorAll<HTMLButtonElement>(selector),
];

function button(name: string): HTMLButtonElement | undefined {
  return buttons('.bar button').find((button) => button.textContent?.trim() === name);
}

function press(name: string): void {
  button(name)?.click();
}

/** A lesson that goes in steps is walked through before the next one comes. */
function turn(way: 1 | -1): void {
  const stepper = button('Back') && button(way > 0 ? 'Step' : 'Back');
  if (stepper && !stepper.disabled) stepper.click();
  else turnLesson(way);
}

const ACTIONS: Record<string, () => unknown> = {
  ' ': () => buttons('.bar .primary')[0]?.click(),
  arrowright: () => press('Step'),
  arrowleft: () => press('Back'),
  r: () => press('Reset'),
  n: () => turnLesson(1),
  p: () => turnLesson(-1),
  // What a presenter's remote control sends.
  pagedown: () => turn(1),
  pageup: () => turn(-1),
  t: () => toggle('showsSide'),
  f: () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  '?': () => toggle('showsKeys'),
  escape: () => present(false),
};

const CLICKED = 'button, summary, [type=checkbox], [type=radio], [type=file]';
const TYPED_IN = `dialog *, textarea, select, input:not([type=range], ${CLICKED})`;

/** Whether the control in focus has a use of its own for the key. */
function isTaken({ target, key, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || !(target instanceof Element) || target.matches(TYPED_IN)) return true;
  return key === ' ' ? target.matches(CLICKED) : /^(Arrow|Page)/.test(key) && target.matches('input');
}

export function listenForKeys(): void {
  addEventListener('keydown', (event) => {
    if (state.display !== 'present' || event.ctrlKey || event.metaKey || event.altKey || isTaken(event))
      return;
    const { key, repeat } = event;
    const scene = (): unknown => buttons('.scenes button')[Number(key) - 1]?.click();
    const action = /^[1-9]$/.test(key) ? scene : ACTIONS[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    if (!repeat || key.startsWith('Arrow')) action();
  });
  // A control that was only clicked would otherwise keep Space or the arrows for itself.
  addEventListener('pointerup', () => {
    const focused = document.activeElement;
    const isClicked = focused instanceof HTMLElement && focused.matches(`${CLICKED}, [type=range]`);
    if (state.display === 'present' && isClicked) setTimeout(() => focused.blur());
  });
}
