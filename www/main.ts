import { html, render } from 'lit-html';
import { engineOf } from './state/engines';
import { acceptFiles } from './state/intake';
import { followLinks } from './state/navigation';
import { onRedraw, redraw, report, state } from './state/store';
import { gatherWants } from './state/wants';
import { app } from './view/app';
import { onThemeChange } from './view/palette';
import { startCore } from './worker/client';

try {
  await startCore();
  onRedraw(() => {
    const { page } = state;
    if (gatherWants(page, () => render(app(), document.body))) engineOf(page).optionsChanged(page);
  });
  onThemeChange(redraw);
  addEventListener('unhandledrejection', (event) => report(event.reason));
  followLinks();
  acceptFiles();
} catch (error) {
  const cause = error instanceof Error ? error.message : String(error);
  render(
    html`<p class="failure" role="alert">
      Glassnet could not start. It needs a current browser, with WebAssembly SIMD. (${cause})
    </p>`,
    document.body,
  );
}
