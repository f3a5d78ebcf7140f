// The embed view and the presentation view.
import { readFileSync } from 'node:fs';
import { expect, Glassnet, test } from './glassnet.js';
import { step, stored } from './keeping.js';

/** What reaches out of the window, or has been squeezed to nothing. */
const misfits = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('.bar, .extras, .panel, canvas')].flatMap((element) => {
      const { right, bottom, height } = element.getBoundingClientRect();
      const isSqueezed = element.matches('canvas') && element.checkVisibility() && height < 40;
      const spills = element.matches('.panel') && element.scrollHeight > element.clientHeight + 1;
      return spills || right > innerWidth + 1 || bottom > innerHeight + 1 || isSqueezed
        ? [element.ariaLabel ?? element.className]
        : [];
    }),
  );

test('the embed code shows the exact moment in a frame, and keeps nothing', async ({
  glassnet,
  page,
  browser,
  baseURL,
}) => {
  await glassnet.openAt('lesson=xor&rate=0.3', 40);
  const error = await glassnet.number('Training error');
  await glassnet.press('File');
  await glassnet.press('Copy embed code');
  await expect(page.getByText('Embed code copied')).toBeVisible();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(code).toMatch(/^<iframe src="[^"]*&amp;epoch=40&amp;embed=on"/);

  const host = await browser.newPage();
  await host.route(`${baseURL}course.html`, (route) =>
    route.fulfill({ contentType: 'text/html', body: code }),
  );
  await host.goto(`${baseURL}course.html`);
  const framed = new Glassnet(host.frames()[1]);
  await expect.poll(() => framed.number('Epoch')).toBe(40);
  expect(await framed.number('Training error')).toBe(error);
  await expect(framed.button('Copy link')).toHaveCount(0);
  expect(await misfits(framed.page)).toEqual([]);
  await framed.press('By hand');
  await framed.press('Trained');
  await expect.poll(() => framed.number('Epoch')).toBe(0);
  await step(framed, 2);
  expect([await stored(host, 'label'), await host.evaluate(() => sessionStorage.length)]).toEqual([[], 0]);

  const opening = host.context().waitForEvent('page');
  await framed.page.getByRole('link', { name: 'Open in Glassnet' }).click();
  const full = new Glassnet(await opening);
  await expect.poll(() => full.number('Epoch')).toBe(2);
  await expect(full.button('Copy link')).toBeVisible();
  await host.close();
});

test('a presentation is driven by keys, except while typing', async ({ glassnet, page }) => {
  const key = (name) => page.keyboard.press(name);
  const expectEpoch = (epoch) => expect.poll(() => glassnet.number('Epoch')).toBe(epoch);
  await glassnet.openAt('lesson=xor', 3);
  await glassnet.press('File');
  await glassnet.press('Present');
  await expect(page.getByRole('list', { name: 'Keys' })).toContainText('Train or pause');
  await key('ArrowRight');
  await expectEpoch(4);
  await glassnet.field('Seed').focus();
  for (const name of ['r', 'n', 'ArrowRight', 'Space', 'Escape']) await key(name);
  await glassnet.field('Seed').blur();
  await key('ArrowRight');
  await expectEpoch(5);
  await key('Space');
  await expect.poll(() => glassnet.number('Epoch')).toBeGreaterThan(8);
  await key('Space');
  await glassnet.rest();
  await key('r');
  await expectEpoch(0);
  await key('2');
  await expect(glassnet.button('By hand')).toHaveAttribute('aria-pressed', 'true');
  await key('t');
  await expect(page.getByRole('article')).toBeVisible();
  await key('PageDown');
  await expect(page).toHaveURL(/lesson=layers&present=on$/);
  await page.reload();
  await expect(glassnet.button('Leave')).toBeVisible();
  await key('p');
  await expect(glassnet.button('By hand')).toHaveAttribute('aria-pressed', 'true');
  await key('Escape');
  await expect(glassnet.button('File')).toBeVisible();
  expect(page.url()).not.toContain('present');
});

test('a presenting link opens the presentation at the present moment', async ({ glassnet, page }) => {
  const follow = async (link, epoch) => {
    await page.goto('about:blank');
    await page.goto(link);
    await expect(glassnet.button('Leave')).toBeVisible();
    await expect.poll(() => glassnet.number('Epoch')).toBe(epoch);
  };
  await glassnet.openAt('lesson=xor&rate=0.3', 40);
  const error = await glassnet.number('Training error');
  await glassnet.press('File');
  await glassnet.press('Copy presenting link');
  await expect(page.getByText('Link copied')).toBeVisible();
  await follow(await page.evaluate(() => navigator.clipboard.readText()), 40);
  expect(await glassnet.number('Training error')).toBe(error);

  await step(glassnet, 2);
  await follow(await glassnet.copiedLink(), 42);
});

test('a magnified canvas is sharp, and a click lands where it is made', async ({ glassnet, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto('./#lesson=xor&present=on');
  await glassnet.rest();
  const canvas = glassnet.picture('Decision regions');
  const { width, height } = await canvas.boundingBox();
  expect(Math.abs((await canvas.evaluate(({ width }) => width)) - width)).toBeLessThan(1);
  const position = { x: width * 0.55, y: height * 0.4 };
  const marked = () =>
    canvas.evaluate(
      (canvas, { x, y }) => canvas.getContext('2d').getImageData(x, y, 1, 1).data.join(),
      position,
    );
  await canvas.click({ position });
  // The full orange of class 0, which no region has.
  await expect.poll(marked).toBe('224,123,16,255');
});

test('every page fits a projector and a frame', async ({ glassnet, page }) => {
  test.slow();
  await glassnet.open('lesson=xor');
  const addresses = await page.locator('.top nav a').evaluateAll((links) => links.map(({ hash }) => hash));
  expect(addresses.length).toBeGreaterThan(17);
  for (const address of addresses) {
    for (const [key, width, height] of [
      ['present', 1280, 720],
      ['present', 1920, 1080],
      ['embed', 800, 500],
    ]) {
      await page.setViewportSize({ width, height });
      await page.goto(`./${address}&${key}=on`);
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      await expect.poll(() => misfits(page), `${address} in ${width}`).toEqual([]);
    }
  }
});

test('the top bar fits a small phone, and the site offers the offline file', async ({ glassnet, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await glassnet.open();
  expect(await page.locator('.top').evaluate((bar) => bar.scrollWidth)).toBe(360);
  await glassnet.press('File');
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download glassnet.html' }).click();
  expect(
    readFileSync(await (await downloading).path()).equals(
      readFileSync(new URL('../../dist/glassnet.html', import.meta.url)),
    ),
  ).toBe(true);
});
