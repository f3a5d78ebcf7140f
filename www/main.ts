import { html, render } from 'lit-html';
import { followLinks } from './state/navigation';
import { onRedraw, redraw, report } from './state/store';
import { app } from './view/app';
import { onThemeChange } from './view/palette';
import { startCore } from './worker/client';

try {
  await startCore();
  onRedraw(() => render(app(), document.body));
  onThemeChange(redraw);
  addEventListener('unhandledrejection', (event) => report(event.reason));
  // A field shows the state's value again once the reader leaves it.
  addEventListener('focusout', redraw);
  followLinks();
} catch (error) {
  const cause = error instanceof Error ? error.message : String(error);
  render(
    html`<p class="failure" role="alert">
      Glassnet could not start. It needs a current browser, with WebAssembly SIMD. (${cause})
    </p>`,
    document.body,
  );
}
