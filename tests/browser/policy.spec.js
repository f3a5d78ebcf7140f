// The content security policy: it is strict, it is enforced, and no page runs against it.
import { readFileSync } from 'node:fs';
import { everyOverlay, everyPage } from './every-page.js';
import { expect, test } from './glassnet.js';

const OFFLINE = new URL('../../dist/glassnet.html', import.meta.url);

async function watchViolations(context) {
  const violations = [];
  await context.exposeFunction('violated', (what) => violations.push(what));
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      globalThis.violated(`${event.effectiveDirective} ${event.blockedURI}`),
    ),
  );
  return violations;
}

test('no page runs against the policy, or asks anything of another origin', async ({
  glassnet,
  context,
  baseURL,
}) => {
  test.slow();
  const [violations, requests] = [await watchViolations(context), []];
  context.on('request', (request) => requests.push(request.url()));
  await everyPage(glassnet, () => {});
  await everyOverlay(glassnet, () => {});
  expect(violations).toEqual([]);
  expect(requests.filter((url) => !url.replace(/^blob:/, '').startsWith(new URL(baseURL).origin))).toEqual(
    [],
  );
});

for (const [name, file, address] of [
  ['the site', new URL('index.html', OFFLINE), './'],
  ['the offline file', OFFLINE, OFFLINE.href],
]) {
  test(`${name} runs no script but its own`, async ({ glassnet, page, context }) => {
    const [, scripts] = readFileSync(file, 'utf8').match(/content="default-src 'none'; script-src ([^;]*)/);
    expect(scripts).toMatch(/^('(self|wasm-unsafe-eval|sha256-[\w+/=]+)' ?)+$/);

    const violations = await watchViolations(context);
    await page.goto(`${address}#lesson=worked-example`);
    await glassnet.press('Step');
    expect(violations).toEqual([]);
    await page.evaluate(() => {
      document.head.append(
        Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }),
      );
    });
    await expect.poll(() => violations).toEqual(['script-src-elem inline']);
    await expect(page).not.toHaveTitle('ran');
  });
}
