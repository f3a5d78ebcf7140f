// One Chromium, and a server on this machine for the built site and the benchmark's own files.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { Glassnet } from '../tests/browser/glassnet.js';
import { root } from '../tools/shell.js';

export async function withBrowser(use) {
  // An isolated page has a finer clock, and may measure its memory.
  const setHeaders = (response) => {
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
  };
  const server = createServer(sirv(root, { dev: true, setHeaders })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const args = ['--enable-blink-features=ForceEagerMeasureMemory'];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args });

  async function inNewPage(work) {
    const page = await browser.newPage({
      baseURL: `${origin}/dist/`,
      viewport: { width: 1280, height: 720 },
    });
    page.setDefaultTimeout(90_000);
    try {
      return await work(page);
    } finally {
      await page.close();
    }
  }

  /** Calls a function of in-page/race.js. No library there has run on another shape before. */
  const race = (name, task) =>
    inNewPage(async (page) => {
      await page.goto(`${origin}/benches/in-page/`);
      return page.evaluate(async ([name, task]) => (await import('./race.js'))[name](task), [name, task]);
    });

  const visit = (work) => inNewPage((page) => work(new Glassnet(page), page));

  try {
    await use({ version: browser.version(), race, visit });
  } finally {
    await browser.close();
    server.close();
  }
}
