// The user's own files: opened, dropped or pasted, looked over, and learned.
import { readFileSync } from 'node:fs';
import { expect, test } from './glassnet.js';

const fileAt = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const IRIS = fileAt('src/data/sets/iris.csv').toString();
const PENGUINS = fileAt('src/data/sets/penguins.csv').toString();

const dialog = (page) => page.getByRole('dialog');
const side = (page) => page.getByRole('complementary');

const open = (page, name, contents) =>
  page.getByLabel('Open data').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(contents) });

async function use(glassnet, name) {
  await glassnet.press('Use this data');
  await expect(side(glassnet.page)).toContainText(name);
}

test('the reader and the larger sets are fetched on first use, from the page’s own origin', async ({
  glassnet,
  context,
  page,
  baseURL,
}) => {
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  const onDemand = () => requests.flatMap((url) => url.match(/files|penguins|mushroom|wisconsin/) ?? []);
  await glassnet.openAt('', 1);
  expect(onDemand()).toEqual([]);

  await glassnet.list('Data set').selectOption('Penguins');
  await expect(page.getByText('Not drawn: 2 rows with a value missing.')).toBeVisible();
  await open(page, 'iris.csv', IRIS);
  await use(glassnet, 'iris.csv');
  // The reader is a module and its bindings.
  expect(onDemand()).toEqual(['penguins', 'files', 'files']);
  expect(requests.filter((url) => !url.startsWith(baseURL))).toEqual([]);
});

test('a link to a set that is fetched opens at its epoch, with a unit for each category', async ({
  glassnet,
  page,
}) => {
  await glassnet.openAt('data=mushroom', 5);
  expect(await glassnet.number('Training accuracy')).toBeGreaterThan(99);
  await expect(glassnet.picture('Network of 116-4-2 units')).toBeVisible();
  await expect(page.getByText(/A sample of 2,\d+ of the 8,124 rows/)).toBeVisible();
});

test('a set that cannot be fetched leaves the run as it was', async ({ glassnet, context }) => {
  await context.route('**/*.csv', (route) => route.abort());
  await glassnet.openAt('data=xor', 7);
  await glassnet.list('Data set').selectOption('Wisconsin');
  await expect(glassnet.alert()).toContainText('did not load');
  await expect(glassnet.list('Data set')).toHaveValue('xor');
  expect(await glassnet.number('Epoch')).toBe(7);
});

test('a messy file that is dropped is learned, and stays out of the link', async ({ glassnet, page }) => {
  const [header, ...rows] = PENGUINS.trim().replaceAll(',', ';').replaceAll('.', ',').split('\n');
  const messy = [
    'Palmer Station',
    '',
    `id;${header}`,
    ...rows.map((row, n) => `${n + 1};${row}`),
    '345;;;;;;;',
  ];
  await glassnet.open();
  await glassnet.drop('field notes.csv', messy.join('\r\n'));
  await expect(dialog(page)).toContainText('344 rows, 6 inputs');
  await expect(dialog(page)).toContainText('Left out 1 row with no target.');
  await expect(glassnet.list('Use of id')).toHaveValue('identifier');
  await expect(page.getByRole('row', { name: /^sex/ })).toContainText('12 missing');
  await glassnet.list('Use of sex').selectOption('Left out');
  await expect(dialog(page)).toContainText('344 rows, 5 inputs');
  await use(glassnet, 'field notes.csv');

  await glassnet.press('Train');
  await expect.poll(() => glassnet.number('Training accuracy')).toBeGreaterThan(97);
  await glassnet.press('Follow one pattern through');
  await expect(glassnet.alert()).toContainText('never go into a link');
  const link = await glassnet.copiedLink();
  expect(link).toContain('data=own');
  expect(`${link} ${page.url()}`).not.toMatch(/field|species|Adelie|bill/);

  await page.goto('about:blank');
  await page.goto(link.replace(/&table=\w+/, ''));
  await expect(glassnet.alert()).toContainText('Open the file');
  const chooser = page.waitForEvent('filechooser');
  await glassnet.press('Choose the file');
  await (await chooser).setFiles({ name: 'again.csv', mimeType: 'text/csv', buffer: Buffer.from(IRIS) });
  await use(glassnet, 'again.csv');
  await expect(glassnet.alert()).toHaveCount(0);
});

test('a pasted table with a numeric target gives a fitted curve', async ({ glassnet, page }) => {
  const rows = Array.from({ length: 60 }, (_, n) => `${n * 1000}\t${['a', 'b'][n % 2]}\t$${n * n}.50`);
  await glassnet.open();
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    ['area\tkind\tprice', ...rows].join('\n'),
  );
  await page.keyboard.press('ControlOrMeta+V');
  await expect(glassnet.list('Predict')).toHaveValue('number');
  await use(glassnet, 'Pasted table');
  await expect(glassnet.picture('Fitted curve')).toBeVisible();
  const before = await glassnet.number('Training error');
  await glassnet.press('Train');
  await expect.poll(() => glassnet.number('Training error')).toBeLessThan(before / 20);
});

test('each thing that is unclear is asked, and a button settles it', async ({ glassnet, page }) => {
  const lines = [
    'day;price;size;sold',
    '01/02/2024;£1.250;3;yes',
    '02/03/2024;£7;4;no',
    '1;2',
    '03/04/2024;£9;tiny;no',
  ];
  await glassnet.open();
  await open(page, 'shop.csv', Buffer.from(lines.join('\n'), 'latin1'));
  await expect(glassnet.list('Encoding')).toHaveValue('windows-1252');
  await expect(dialog(page).locator('pre')).toContainText('£1.250');
  const answers = [
    ['Line 4 should have 4 cells', 'Skip line 4'],
    ['"01/02/2024" in "day"', 'Month first'],
    ['"£1.250" in "price"', 'Decimal comma'],
    ['Line 5 has "tiny"', 'Treat it as missing'],
  ];
  for (const [question, answer] of answers) {
    await expect(glassnet.alert().last()).toContainText(question);
    await expect(glassnet.button('Use this data')).toBeDisabled();
    await glassnet.press(answer);
  }
  for (const range of ['2024-01-02 to 2024-03-04', '7 to 1250 £', '3 rows, 3 inputs']) {
    await expect(dialog(page)).toContainText(range);
  }
  await page.getByRole('checkbox', { name: 'tiny' }).click();
  await expect(glassnet.alert().last()).toContainText('Line 5 has "tiny"');
});

test('a workbook offers its sheets', async ({ glassnet, page }) => {
  await glassnet.open();
  await open(page, 'penguins.xlsx', fileAt('tests/files/fixtures/penguins.xlsx'));
  await expect(glassnet.list('Sheet')).toHaveValue('Penguins');
  await expect(dialog(page)).toContainText('344 rows, 6 inputs');
  await glassnet.list('Sheet').selectOption('Visits');
  await expect(dialog(page)).toContainText('1970-01-02 to 2024-02-29');
});

test('a file that fails or is cancelled leaves the work as it was, and one that is used can be undone', async ({
  glassnet,
  page,
}) => {
  await glassnet.open();
  await open(page, 'iris.csv', IRIS);
  await use(glassnet, 'iris.csv');
  await glassnet.press('Step');
  await expect.poll(() => glassnet.number('Epoch')).toBe(1);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(51 * 2 ** 20)], 'huge.csv'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await expect(glassnet.alert()).toContainText('larger than 50 MB');
  await open(page, 'photo.png', Buffer.from([0x89, 0x50, 0, 0]));
  await expect(glassnet.alert()).toContainText('not a text file');
  await page.keyboard.press('Escape');
  await open(page, 'penguins.csv', PENGUINS);
  await glassnet.press('Cancel');
  await expect(side(page)).toContainText('iris.csv');
  expect(await glassnet.number('Epoch')).toBe(1);

  await open(page, 'penguins.csv', PENGUINS);
  await use(glassnet, 'penguins.csv');
  await expect.poll(() => glassnet.number('Epoch')).toBe(0);
  await glassnet.press('Undo');
  await expect(side(page)).toContainText('iris.csv');
  await glassnet.type('Value of η', 0.02);
  await glassnet.press('Step');
  await expect.poll(() => glassnet.number('Epoch')).toBe(2);
});

test('names and cells that look like code stay text', async ({ glassnet, page }) => {
  const names = ['<img src=x>', 'O\'Brien"; --', '=1+1', 'two\nlines'];
  const line = (cells) => cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join();
  const rows = [1, 2, 3, 4].map((n) => [n, -n, n * n, `<img src=${n % 2}>`]);
  await glassnet.open();
  await open(page, '<img src=y>.csv', [names, ...rows].map(line).join('\n'));
  await expect(dialog(page).getByRole('rowheader')).toHaveText(names);
  await expect(dialog(page).locator('img')).toHaveCount(0);
  await use(glassnet, '<img src=y>.csv');
  await expect(page.locator('main')).toContainText('<img src=1>');
  await expect(page.locator('main img')).toHaveCount(0);
});

test('a messy file gives the rules of the clean one', async ({ glassnet, page }) => {
  const rules = page.getByRole('list', { name: 'Rules', exact: true });
  const found = async () => {
    await glassnet.press('Find rules');
    await expect(rules).toContainText('Gentoo');
    return (await rules.innerText()).replaceAll(/ \(?(mm|g)\b\)?/g, '');
  };
  await glassnet.open('lesson=rules&data=penguins');
  const clean = await found();
  const messy = `\ufeffPenguins\r\n\r\n${PENGUINS.replaceAll(',', ';').replaceAll('.', ',').replaceAll(';;', ';NA;')}`;
  await glassnet.drop('messy.csv', messy);
  await use(glassnet, 'messy.csv');
  await expect(page.locator('main')).not.toContainText('Otherwise');
  expect(await found()).toBe(clean);
});

test('for rules, a numeric target is cut into classes', async ({ glassnet, page }) => {
  await glassnet.open();
  await open(page, 'penguins.csv', PENGUINS);
  await glassnet.list('Target').selectOption('body mass (g)');
  await expect(dialog(page)).toContainText('Left out 2 rows with no target.');
  await use(glassnet, 'penguins.csv');

  await page.getByRole('link', { name: 'Rules', exact: true }).click();
  await expect(glassnet.button('Find rules')).toBeVisible();
  await glassnet.list('Data set').selectOption('Your own data');
  await glassnet.press('Cut into classes');
  await glassnet.list('Predict').selectOption('2 classes of like size');
  await expect(dialog(page)).toContainText('4050 or more');
  await glassnet.press('Use this data');
  await expect(glassnet.button('Review columns')).toBeVisible();
  await glassnet.press('Find rules');
  await expect(page.getByRole('list', { name: 'Rules', exact: true })).toContainText('under 4050');
});

test('Find rules, pressed as soon as the dialog is gone, works on the new data', async ({
  glassnet,
  page,
}) => {
  const rows = Array.from({ length: 20_000 }, (_, row) => `${row % 101},${row % 101 < 40 ? 'low' : 'high'}`);
  await glassnet.open('lesson=rules');
  await open(page, 'long.csv', ['depth,kind', ...rows].join('\n'));
  await glassnet.press('Use this data');
  await glassnet.press('Find rules');
  await expect(page.getByRole('list', { name: 'Rules', exact: true })).toContainText(/depth [<≥] 40/);
});
