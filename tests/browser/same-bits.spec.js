// The same link gives the same weights in browsers as natively: tests/core/same_bits.rs checks this
// fixture too, and says how to add to it.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';

const read = (path, encoding = 'utf8') => readFileSync(new URL(path, import.meta.url), encoding);
const runs = JSON.parse(read('../core/fixtures/runs.json'));

/** Runs in the page. */
async function replay({ bindings, wasm, runs }) {
  const core = await import(URL.createObjectURL(new Blob([bindings], { type: 'text/javascript' })));
  await core.default({ module_or_path: Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)) });
  return runs.map(({ link, epochs }) => {
    const session = new core.Session([...new URLSearchParams(link)]);
    while (session.epoch < epochs && !session.trainTowards(epochs));
    const words = new Uint32Array(session.weights().buffer);
    const hash = words.reduce((hash, word) => Math.imul(hash ^ word, 0x01000193) >>> 0, 0x811c9dc5);
    return hash.toString(16).padStart(8, '0');
  });
}

async function expectRecordedWeights(page) {
  const bindings = read('../../www/wasm/glassnet.js');
  const wasm = read('../../www/wasm/core.wasm', 'base64');
  expect(await page.evaluate(replay, { bindings, wasm, runs })).toEqual(runs.map((run) => run.hash));
}

test('Chromium trains to the same bits as native code', async ({ page }) => {
  await expectRecordedWeights(page);
});

test('Firefox trains to the same bits as native code', async () => {
  test.skip(!process.env.FULL_CHECKS, 'Part of npm run test:full');
  test.slow();
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: process.env.FIREFOX_PATH });
  try {
    await expectRecordedWeights(await browser.newPage());
  } finally {
    await browser.close();
  }
});
