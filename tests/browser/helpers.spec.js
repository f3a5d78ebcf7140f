// Long jobs on more than one core.
import { expect, test } from './glassnet.js';

/** What the page shows after a job, and how many workers it started. */
async function withCores(browser, cores, job) {
  const context = await browser.newContext();
  await context.addInitScript(
    (value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }),
    cores,
  );
  const page = await context.newPage();
  let workers = 0;
  page.on('worker', () => workers++);
  const shown = await job(page);
  await expect.poll(() => page.workers().length).toBe(1);
  await context.close();
  return { shown, workers };
}

async function foldsOfRules(page) {
  await page.goto('./#lesson=rules&data=wisconsin&find=on');
  const unseen = page.getByRole('status', { name: 'Cross-validated', exact: true });
  await expect(unseen).toHaveText(/\d%/);
  return unseen.textContent();
}

async function mapOfRates(page) {
  await page.goto('./#lesson=momentum&scene=map&size=40');
  const map = page.getByRole('img', { name: 'Map of epochs to learn' });
  await expect(page.getByText('outlined:')).toHaveText(/outlined: (\d|never|diverges)/);
  return map.evaluate((canvas) => canvas.toDataURL());
}

for (const job of [foldsOfRules, mapOfRates]) {
  test(`${job.name}: other cores help, change nothing, and are let go`, async ({ browser }) => {
    const [alone, helped] = [await withCores(browser, 1, job), await withCores(browser, 3, job)];
    expect(alone.workers).toBe(1);
    expect(helped.workers).toBeGreaterThan(1);
    expect(helped.shown).toBe(alone.shown);
  });
}
