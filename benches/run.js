// Prints each speed and memory figure beside its target, and fails if one is missed.
// docs/benchmarks.md gives the method. To run some parts alone: npm run bench -- training page
import { cpus } from 'node:os';
import { fail } from '../tools/shell.js';
import { withBrowser } from './browser.js';
import { jobs } from './jobs.js';
import { memory } from './memory.js';
import { page } from './page.js';
import { misses } from './report.js';
import { pictures, shapes, training } from './training.js';

const PARTS = { training, shapes, pictures, page, jobs, memory };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) fail(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);

await withBrowser(async (browser) => {
  console.log(`Chromium ${browser.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
  for (const name of chosen) await PARTS[name](browser);
});
if (misses.length > 0) fail(`\nMissed:\n${misses.join('\n')}`);
console.log('\nEvery target is met.');
