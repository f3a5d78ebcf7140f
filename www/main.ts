import { html, render, type TemplateResult } from 'lit-html';
import { canRunCore, loadCore } from './core/modules';
import { CONTENTS } from './lessons';
import { engineOf } from './state/engines';
import { acceptFiles } from './state/intake';
import { keepNow, keepSoon } from './state/keeping/keeping';
import { isPlain } from './state/links/link';
import { followLinks } from './state/navigation/navigation';
import { startComputing } from './state/navigation/recovery';
import { loadLessons, stockCatalogue } from './state/page/catalogue';
import { gatherWants } from './state/page/wants';
import { messageOf, onRedraw, redraw, state } from './state/store';
import { app } from './view/app';
import { dressBody } from './view/displays';
import { listenForKeys } from './view/keys';
import { onThemeChange } from './view/palette';

async function start(): Promise<void> {
  stockCatalogue(CONTENTS);
  const isFirstVisit = isPlain(location.hash);
  await Promise.all([loadCore(isFirstVisit), isFirstVisit || loadLessons()]);
  await startComputing();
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
}

function fail(message: string, remedy?: TemplateResult): void {
  render(html`<div class="failure"><p role="alert">${message}</p>${remedy}</div>`, document.body);
}

if (canRunCore()) {
  start().catch((error) =>
    fail(messageOf(error), html`<button @click=${() => location.reload()}>Try again</button>`),
  );
} else {
  fail(
    'This browser cannot run Glassnet, which needs WebAssembly with SIMD. Use a current Chrome, Edge, Firefox or Safari, with WebAssembly switched on.',
  );
}
