// Times training in Chromium beside ConvNetJS and brain.js. docs/benchmarks.md gives the method.
// To time other networks with one output, name them: npm run bench -- 2-4-2-1 7-13-5-1
import { cpus } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { root } from '../tools/shell.js';

const NETWORKS = ['2-4-2-1', '2-8-8-8-1', '30-32-1', '64-128-64-1'];
const BATCH_SIZES = [1, 12, 32];
const LEAST_RATIO = 2;
const COLUMNS = ['Network', 'Batch', 'Glassnet', 'ConvNetJS', 'brain.js', 'Ratio'];

/** Each race gets a new page, so that no library runs code that was compiled for another shape. */
async function race(browser, sizes, batch) {
  const page = await browser.newPage();
  // Every request is answered from the project's folder.
  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(pathname === '/' ? { contentType: 'text/html' } : { path: join(root, pathname) });
  });
  await page.goto('http://localhost/');
  await page.addScriptTag({ url: '/node_modules/convnetjs/build/convnet.js' });
  await page.addScriptTag({ url: '/node_modules/brain.js/dist/browser.js' });
  const inPage = async (task) => (await import('/benches/race.js')).race(task);
  const results = await page.evaluate(inPage, { sizes, batch });
  await page.close();
  return results;
}

const printRow = (cells) => console.log(cells.map((cell) => String(cell).padStart(12)).join(''));
const roundly = (speed) => speed?.toLocaleString('en', { maximumSignificantDigits: 3 }) ?? '–';

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
console.log(`Patterns a second, in Chromium ${browser.version()} on ${cpus()[0]?.model}\n`);
printRow(COLUMNS);

const failures = [];
for (const network of process.argv.length > 2 ? process.argv.slice(2) : NETWORKS) {
  for (const batch of BATCH_SIZES) {
    const results = await race(browser, network.split('-').map(Number), batch);
    const speeds = COLUMNS.slice(2, -1).map((name) => results[name]?.speed);
    const ratio = speeds[0] / Math.max(...speeds.slice(1).filter(Boolean));
    printRow([network, batch, ...speeds.map(roundly), `${ratio.toFixed(1)}×`]);

    const fail = (reason) => failures.push(`${network}, batches of ${batch}: ${reason}.`);
    if (!(ratio >= LEAST_RATIO)) fail(`Glassnet is not ${LEAST_RATIO} times as fast as the fastest peer`);
    for (const [name, { learned }] of Object.entries(results)) {
      if (!learned) fail(`${name} did not learn`);
    }
  }
}
await browser.close();

for (const failure of failures) console.error(failure);
process.exitCode = failures.length > 0 ? 1 : 0;
