// What the tests of projects and of saved work share.
import { readFileSync } from 'node:fs';
import { expect } from './glassnet.js';

/** Plots with more rain than 50 mm flood, and no others do. */
export const PLOTS = `rain (mm);slope;outcome\n${Array.from({ length: 40 }, (_, row) => {
  const rain = row < 20 ? 10 + row : 50 + row;
  return `${rain},5;${(row * 7) % 11};${rain > 50 ? 'flooded' : 'dry'}`;
}).join('\n')}\n`;

export const rules = (page) => page.getByRole('list', { name: 'Rules' });
export const side = (page) => page.getByRole('complementary');
export const savedWork = (page) => page.getByRole('list', { name: 'Saved work' }).getByRole('listitem');

export async function goTo(page, name) {
  const link = page.getByRole('link', { name, exact: true });
  await link.click();
  await expect(link).toHaveAttribute('aria-current', 'page');
}

export const choose = (page, name, contents) =>
  page.getByLabel('Open data').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });

export async function useData(glassnet, name, contents) {
  await choose(glassnet.page, name, contents);
  await glassnet.press('Use this data');
  await expect(side(glassnet.page)).toContainText(name);
}

export async function step(glassnet, epochs) {
  const first = await glassnet.number('Epoch');
  for (let done = 1; done <= epochs; done++) {
    await glassnet.press('Step');
    await expect.poll(() => glassnet.number('Epoch')).toBe(first + done);
  }
}

/** Finds the rule of `PLOTS`, and moves its threshold to 21.25. */
export async function editRule(glassnet) {
  await glassnet.press('Find rules');
  await rules(glassnet.page).getByRole('button').first().click();
  const threshold = glassnet.page.getByRole('spinbutton', { name: /^Threshold of rain/ });
  await threshold.fill('21.25');
  await threshold.press('Enter');
  await expectEditedRule(glassnet);
}

/** The nine dry rows from 21.5 to 29.5 mm are now wrong. */
export async function expectEditedRule(glassnet) {
  await expect(rules(glassnet.page)).toContainText('21.25');
  await expect(glassnet.readout('Training accuracy')).toHaveText('77.5%');
}

export async function downloaded(glassnet, menu, item) {
  await glassnet.press(menu);
  const [download] = await Promise.all([glassnet.page.waitForEvent('download'), glassnet.press(item)]);
  return readFileSync(await download.path(), 'utf8');
}

export const weights = (glassnet) => downloaded(glassnet, 'Export', 'Weights as JSON');

/** Everything of one kind in the browser's storage: `label`, `state` or `file`. */
export const stored = (page, kind) =>
  page.evaluate(async (kind) => {
    const outcome = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    if (!(await indexedDB.databases()).length) return [];
    const store = (await outcome(indexedDB.open('glassnet')))
      .transaction('saved-work-1')
      .objectStore('saved-work-1');
    return outcome(store.getAll(IDBKeyRange.bound([kind], [kind, []])));
  }, kind);

export const expectSaved = (page, text) =>
  expect.poll(async () => (await stored(page, 'label')).map(({ link }) => link).join(' ')).toContain(text);
