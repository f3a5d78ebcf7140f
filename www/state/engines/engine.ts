// What every engine can do.
import type { Moment } from '../links/link';
import type { Page } from '../store';

export interface Engine {
  settingsChanged(page: Page): void;
  optionsChanged(page: Page): void;
  /** Starts the page anew at a link's moment, in place of `settingsChanged`. */
  open?(page: Page, moment: Moment, state?: Uint8Array): void;
}
