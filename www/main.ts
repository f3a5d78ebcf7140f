import { html, render } from 'lit-html';
import { engineOf } from './state/engines';
import { acceptFiles } from './state/intake';
import { keepNow, keepSoon } from './state/keeping';
import { followLinks } from './state/navigation';
import { onRedraw, redraw, report, state } from './state/store';
import { gatherWants } from './state/wants';
import { app } from './view/app';
import { dressBody } from './view/displays';
import { listenForKeys } from './view/keys';
import { onThemeChange } from './view/palette';
import { startCore } from './worker/client';

try {
  await startCore();
  addEventListener('unhandledrejection', (event) => report(event.reason));
  await followLinks();
  onRedraw(() => {
    const { page } = state;
    dressBody();
    if (gatherWants(page, () => render(app(), document.body))) engineOf(page).optionsChanged(page);
    keepSoon();
  });
  redraw();
  onThemeChange(redraw);
  addEventListener('resize', redraw);
  document.addEventListener('visibilitychange', keepNow);
  listenForKeys();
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
