// How much of the frame stands around a page. It belongs to the tab, so it outlasts a change of lesson.
import { redraw, state } from '../store';

/** Each is a link key, with the value `on`. */
export const DISPLAYS = ['embed', 'present'] as const;
export type Display = (typeof DISPLAYS)[number];

/** The same link, for another display or for the full page. */
export function shownAs(display: Display | undefined, fragment: string): string {
  const bare = fragment.replace(/(?<=^#|&)(embed|present)=[^&]*&?/g, '').replace(/&$/, '');
  return display ? `${bare.length > 1 ? `${bare}&` : '#'}${display}=on` : bare;
}

export const inThisDisplay = (fragment: string): string => shownAs(state.display, fragment);

/** The least room that the pictures need side by side, in the page's own pixels. */
const ROOM = { embed: [940, 580], present: [1024, 576] } as const;
/** A narrower window stacks them instead. */
const NARROWEST = 720;

/** By how much the page is scaled to fill the window, or nothing if it is laid out as usual. */
export function magnification(): number | undefined {
  if (!state.display || innerWidth < NARROWEST) return undefined;
  const [width, height] = ROOM[state.display];
  const fit = Math.max(Math.min(innerWidth / width, innerHeight / height), NARROWEST / width);
  return state.display === 'embed' ? Math.min(fit, 1) : fit;
}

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
