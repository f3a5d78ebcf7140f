// Project files. The sample must open whole in every later release.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, Glassnet, test } from './glassnet.js';
import {
  choose,
  downloaded,
  editRule,
  expectEditedRule,
  goTo,
  PLOTS,
  side,
  step,
  useData,
  weights,
} from './keeping.js';

const sampleAt = (name) => new URL(`samples/${name}`, import.meta.url);
const [PROJECT, WEIGHTS] = ['plots.glassnet.json', 'plots-weights.json'].map(sampleAt);
const sample = () => JSON.parse(readFileSync(PROJECT, 'utf8'));

async function expectWhole(glassnet, expectedWeights) {
  const { page } = glassnet;
  await expect.poll(() => glassnet.number('Epoch')).toBe(5);
  await expect(side(page)).toContainText(/plots\.csv\s*40 rows, 2 inputs/);
  await expect(glassnet.field('Value of η')).toHaveValue('0.05');
  expect(JSON.parse(await weights(glassnet))).toEqual(JSON.parse(expectedWeights));
  await goTo(page, 'Rules');
  await expectEditedRule(glassnet);
  await expect(glassnet.alert()).toHaveCount(0);
  expect(page.url()).not.toContain('21.25');
}

test('a saved project opens whole in another browser, from the menu', async ({
  glassnet,
  page,
  browser,
  baseURL,
}) => {
  await glassnet.open('lesson=rules');
  await useData(glassnet, 'plots.csv', PLOTS);
  await editRule(glassnet);
  await goTo(page, 'Playground');
  await glassnet.list('Data set').selectOption('own');
  await step(glassnet, 3);
  await glassnet.type('Value of η', 0.05);
  await step(glassnet, 2);
  const [project, sent] = [await downloaded(glassnet, 'File', 'Save project'), await weights(glassnet)];
  await expect(
    page.getByText('It holds Playground on your data and Rules on your data, with all of plots.csv'),
  ).toBeVisible();
  expect(atob(JSON.parse(project).data.base64)).toBe(PLOTS);
  if (process.env.WRITE_SAMPLES) {
    writeFileSync(PROJECT, project);
    writeFileSync(WEIGHTS, sent);
  }

  const other = new Glassnet(await browser.newPage({ baseURL }));
  await other.open('lesson=xor');
  await other.press('File');
  const [chooser] = await Promise.all([other.page.waitForEvent('filechooser'), other.press('Open project…')]);
  await chooser.setFiles({
    name: 'renamed.json',
    mimeType: 'application/json',
    buffer: Buffer.from(project),
  });
  await expectWhole(other, sent);
  await other.page.close();
});

test('the sample opens whole when dropped, and Back returns to the work before it', async ({
  glassnet,
  page,
}) => {
  await glassnet.open();
  await step(glassnet, 2);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'plots.glassnet.json'));
    return transfer;
  }, JSON.stringify(sample()));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expectWhole(glassnet, readFileSync(WEIGHTS, 'utf8'));
  await page.evaluate(() => history.go(-2));
  await expect(glassnet.list('Data set')).toHaveValue('spiral');
  await expect.poll(() => glassnet.number('Epoch')).toBe(2);
});

for (const [fault, state] of Object.entries({
  'of another release': btoa('another release'),
  'not base64': '§',
})) {
  test(`the sample opens whole when its state is ${fault}`, async ({ glassnet, page }) => {
    const project = sample();
    expect(project.pages[0]).toEqual({ link: expect.stringContaining('live='), state: expect.any(String) });
    project.pages[0].state = state;
    await glassnet.open();
    await choose(page, 'plots.glassnet.json', JSON.stringify(project));
    await expectWhole(glassnet, readFileSync(WEIGHTS, 'utf8'));
  });
}

test('a damaged, newer or huge project is refused by its cause, and nothing is lost', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('lesson=rules');
  await useData(glassnet, 'mine.csv', PLOTS);
  await editRule(glassnet);
  const { data } = sample();
  const changed = (changes) => JSON.stringify({ ...sample(), ...changes });
  const files = [
    [changed({}).slice(0, 300), 'it is cut off'],
    ['', 'it is cut off'],
    [changed({ version: 2 }), 'comes from a newer Glassnet'],
    [changed({ pages: [] }), 'it must list 1 to 32 pages'],
    [changed({ pages: [null] }), 'page 1 has no link'],
    [changed({ data: undefined }), 'its data is missing'],
    [changed({ data: { ...data, base64: '§' } }), 'its data is not base64'],
    [changed({ data: { ...data, base64: btoa('a;b\n1;2\n3;4\n') } }), 'outcome'],
    [changed({ data: { ...data, choices: 7 } }), 'Its data cannot be read'],
  ];
  for (const [at, [text, cause]] of files.entries()) {
    await choose(page, `${at}.glassnet.json`, text);
    await expect(glassnet.alert()).toContainText(new RegExp(`^${at}.glassnet.json: .*${cause}`));
  }
  await page.getByLabel('Open data').evaluate((input) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(101 << 20)], 'huge.glassnet.json'));
    Object.assign(input, { files: transfer.files }).dispatchEvent(new Event('change'));
  });
  await expect(glassnet.alert()).toContainText('larger than 100 MB');
  await expect(side(page)).toContainText('mine.csv');
  await expectEditedRule(glassnet);
  expect(await downloaded(glassnet, 'Export', 'SQL')).toContain('21.25');
});
