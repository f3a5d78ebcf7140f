// What a newcomer downloads, and that the rest of the core takes over without a trace.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from './glassnet.js';

const MOST_BYTES = 250_000;

/** The files that the page and its workers ask for, from now on. */
function watchFiles(context, baseURL) {
  const files = new Set();
  context.on('request', (request) =>
    files.add(request.url().split('#')[0].replace(baseURL, '') || 'index.html'),
  );
  return files;
}

const gzipped = (file) => gzipSync(readFileSync(new URL(`../../dist/${file}`, import.meta.url))).length;
const modules = (files) => [...files].flatMap((file) => file.match(/(\w+)-[\w-]{8}\.wasm$/)?.[1] ?? []);

test('the first visit is at most 250 KB gzipped, with training and the sliders', async ({
  glassnet,
  page,
  context,
  baseURL,
}) => {
  const files = watchFiles(context, baseURL);
  await page.goto('./');
  await glassnet.press('Step');
  await glassnet.press('Train');
  await expect.poll(() => glassnet.number('Epoch')).toBeGreaterThan(30);
  await glassnet.slider('Learning rate').press('ArrowRight');
  await glassnet.slider('Momentum').press('ArrowLeft');
  await expect.poll(() => glassnet.number('Epoch')).toBeGreaterThan(90);
  await glassnet.press('Pause');
  await glassnet.copiedLink();
  await glassnet.press('Reset');
  await glassnet.rest();

  const sizes = Object.fromEntries([...files].map((file) => [file, gzipped(file)]));
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  test.info().annotations.push({ type: 'bytes', description: String(total) });
  expect([...files].some((file) => file.includes('worker'))).toBe(true);
  expect(modules(files)).toEqual(['starter']);
  expect(total, JSON.stringify(sizes)).toBeLessThanOrEqual(MOST_BYTES);
});

test('a run that began on the starter ends as it does on the whole core', async ({
  glassnet,
  page,
  context,
  baseURL,
}) => {
  const files = watchFiles(context, baseURL);
  const trainTo = async (epoch) => {
    await glassnet.press('Train');
    await expect.poll(() => glassnet.number('Epoch')).toBeGreaterThan(epoch);
    await glassnet.press('Pause');
    await glassnet.rest();
  };
  await glassnet.open('speed=100');
  await trainTo(30);
  expect(modules(files)).toEqual(['starter']);
  await glassnet.list('Update rule').selectOption('adam');
  await trainTo((await glassnet.number('Epoch')) + 30);
  expect(modules(files)).toEqual(['starter', 'sequel']);
  const [link, epoch] = [await glassnet.copiedLink(), await glassnet.number('Epoch')];
  const seen = () => Promise.all([glassnet.number('Training error'), glassnet.pixels(/Decision regions/)]);
  const before = await seen();

  await page.goto('about:blank');
  await page.goto(link);
  await expect.poll(() => glassnet.number('Epoch')).toBe(epoch);
  await glassnet.rest();
  expect(modules(files)).toEqual(['starter', 'sequel', 'core']);
  expect(await seen()).toEqual(before);
});
