// Panels whose code is fetched when one of them is first drawn.
import { html, type TemplateResult } from 'lit-html';
import { importing } from '../core/download';
import { loading, reportWithRetry } from '../state/page/loading';
import { redraw } from '../state/store';
import { completeCore } from '../worker/client';

/** Gives a stand-in for each of a module's panels, by its name. */
export function onUse<Panels extends Record<string, () => unknown>>(
  load: () => Promise<Panels>,
): (name: keyof Panels) => () => TemplateResult {
  let panels: Panels | undefined;
  let isAsked = false;
  const ask = async (): Promise<void> => {
    isAsked = true;
    try {
      [panels] = await loading(Promise.all([importing('This part of the page', load()), completeCore()]));
    } catch (error) {
      reportWithRetry(error, ask);
      // Whatever the reader does next draws the stand-in again, which then asks anew.
      addEventListener('change', () => (isAsked = false), { once: true });
    }
    redraw();
  };
  return (name) => (): TemplateResult => {
    if (!isAsked && !panels) void ask();
    return html`${panels?.[name]?.()}`;
  };
}
