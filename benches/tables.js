// Files of any length to open: thirty numbers, and a class from three rules under 8% of noise.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const folder = mkdtempSync(join(tmpdir(), 'glassnet-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export function tableOf(rows) {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const row = () => {
    const x = Array.from({ length: 30 }, random);
    const holds =
      (x[0] >= 0.7 && x[1] < 0.4) ||
      (x[2] < 0.3 && x[3] >= 0.5 && x[4] >= 0.4) ||
      (x[5] >= 0.8 && x[6] >= 0.6);
    return `${x.map((value) => value.toFixed(4))},${holds !== random() < 0.08 ? 'yes' : 'no'}`;
  };
  const header = `${Array.from({ length: 30 }, (_, column) => `x${column}`)},class`;
  const path = join(folder, `${rows}.csv`);
  writeFileSync(path, [header, ...Array.from({ length: rows }, row)].join('\n'));
  return path;
}

export async function choose(glassnet, path) {
  await glassnet.page.getByLabel('Open data').setInputFiles(path);
  // This looks 60 times a second, where a locator would add up to half a second.
  await glassnet.page.waitForFunction(() => document.querySelector('dialog .primary:enabled'));
}

export async function use(glassnet) {
  await glassnet.press('Use this data');
  await glassnet.page.getByRole('dialog').waitFor({ state: 'hidden' });
}
