// glassnet.html, alone in a folder and opened from disk.
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { expect, test } from './glassnet.js';

const pathOf = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const IRIS = pathOf('src/data/sets/iris.csv');

function onStick() {
  mkdirSync(test.info().outputDir, { recursive: true });
  const copy = test.info().outputPath('glassnet.html');
  copyFileSync(pathOf('dist/glassnet.html'), copy);
  return pathToFileURL(copy).href;
}

test('it trains, finds rules, opens a CSV and exports, and asks for nothing', async ({
  glassnet,
  page,
  context,
}) => {
  const [address, requests] = [onStick(), []];
  context.on('request', (request) => requests.push(request.url()));
  await context.setOffline(true);
  await page.goto(`${address}#data=penguins`);
  await glassnet.press('Train');
  await expect.poll(() => glassnet.number('Training accuracy')).toBeGreaterThan(95);

  await page.getByRole('link', { name: 'Rules' }).click();
  await expect(glassnet.button('Find rules')).toBeVisible();
  await page.getByLabel('Open data').setInputFiles(IRIS);
  await glassnet.press('Use this data');
  await expect(page.getByRole('complementary')).toContainText('iris.csv');
  await glassnet.press('Find rules');
  await expect(page.getByRole('list', { name: 'Rules' })).toContainText('setosa');

  await glassnet.press('Copy link');
  await expect(page.getByText('It leads to this file on this computer')).toBeVisible();
  await glassnet.press('Export');
  const [download] = await Promise.all([page.waitForEvent('download'), glassnet.press('SQL')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain("'setosa'");
  expect(requests.filter((url) => !url.startsWith('blob:'))).toEqual([address]);
});

test('it does so in Firefox too', async () => {
  test.skip(!process.env.FULL_CHECKS, 'Part of npm run test:full');
  test.slow();
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: process.env.FIREFOX_PATH });
  try {
    const page = await browser.newPage();
    const press = (name) => page.locator(`:is(a, button:enabled)::-p-text(${name})`).click();
    const shows = (pattern) =>
      expect.poll(() => page.evaluate(() => document.body.textContent)).toMatch(pattern);
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(`${onStick()}#data=penguins`);
    await press('Train');
    await shows(/Training accuracy\s*(9[5-9]|100)/);
    await page.evaluate(() => location.assign('#lesson=rules'));
    await shows(/Find rules/);
    await (await page.$('input[type=file]')).uploadFile(IRIS);
    await press('Use this data');
    await shows(/The target is/);
    await press('Find rules');
    await shows(/If petal.*setosa/s);
    await press('File');
    await shows(/Rules · iris\.csv \d rules/);
    await page.reload();
    await shows(/iris\.csv.*If petal.*setosa/s);
  } finally {
    await browser.close();
  }
});
