// axe, with all of its usual rules and the one on the size of targets, which is off unless asked for.
import AxeBuilder from '@axe-core/playwright';
import { everyOverlay, everyPage, frames, IS_FULL, PHONE } from './every-page.js';
import { expect, test } from './glassnet.js';

let turn = 0;

/** The quick run takes light and dark in turn. */
async function expectNoViolations(page, name) {
  const themes = ['light', 'dark'];
  for (const colorScheme of IS_FULL ? themes : [themes[turn++ % 2]]) {
    await page.emulateMedia({ colorScheme });
    await frames(page);
    const { violations, passes } = await new AxeBuilder({ page })
      .options({ rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] })
      // The page has no frames, so this only spares a second tab.
      .setLegacyMode()
      .analyze();
    expect(passes.map(({ id }) => id)).toEqual(expect.arrayContaining(['color-contrast', 'target-size']));
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    expect.soft(found, `${name}, ${colorScheme}`).toEqual([]);
  }
}

for (const [screen, options] of Object.entries({ laptop: {}, ...(IS_FULL && { phone: PHONE }) })) {
  test.describe(`on a ${screen}, axe finds nothing`, () => {
    test.use(options);
    test.setTimeout(IS_FULL ? 900_000 : 240_000);

    test('on any page', async ({ glassnet, page }) => {
      await everyPage(glassnet, (name) => expectNoViolations(page, name));
    });

    test('in any menu, dialog or editor', async ({ glassnet, page }) => {
      await everyOverlay(glassnet, (name) => expectNoViolations(page, name));
    });

    for (const display of ['embed', 'present']) {
      test(`with ${display}=on`, async ({ glassnet, page }) => {
        const visit = (name) => expectNoViolations(page, name);
        if (IS_FULL) return everyPage(glassnet, visit, { inDepth: false, keys: `&${display}=on` });
        await page.goto(`./#lesson=xor&${display}=on`);
        await glassnet.rest();
        await visit('xor');
      });
    }
  });
}
