// Results as files: each is made by the page, and then used as its user would.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { InferenceSession, Tensor } from 'onnxruntime-web';
import { expect, test } from './glassnet.js';

const IRIS = readFileSync(new URL('../../src/data/sets/iris.csv', import.meta.url), 'utf8');
const ROWS = IRIS.trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split(','));

const HEADER = `<img src=x>; O'Brien"" --;"petal\nlength"; =1+1;Art`;
const messyRow = (row, at) =>
  [
    ...row.slice(0, 4).map((cell) => `${cell.replace('.', ',')} cm`),
    at % 3 ? row[4] : row[4].toUpperCase(),
  ].join(';');
const MESSY = `${HEADER}\r\n${ROWS.map(messyRow).join('\r\n')}\r\n\r\n`;

async function choose(page, group, name) {
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await page.getByRole('group', { name: group, exact: true }).getByRole('button', { name }).click();
}

async function exported(page, group, name, file) {
  const [download, chooser] = [page.waitForEvent('download'), file && page.waitForEvent('filechooser')];
  await choose(page, group, name);
  await (await chooser)?.setFiles({ mimeType: 'text/csv', ...file });
  return readFileSync(await (await download).path());
}

const APPLY = `
import csv, io, json, sqlite3, sys
given = json.load(sys.stdin)
read = lambda text, mark: list(csv.DictReader(io.StringIO(text, newline=""), delimiter=mark))
rows, rules, db = read(given["table"], ";"), {}, sqlite3.connect(":memory:")
exec(given["python"], rules)
db.execute("create table t (%s)" % ",".join('"%s"' % name.replace('"', '""') for name in rows[0]))
db.executemany("insert into t values (?,?,?,?,?)", [list(row.values()) for row in rows])
print(json.dumps([
    [row["prediction"] for row in read(given["predictions"], ",")],
    [rules["predict"](row) for row in rows],
    [row[0] for row in db.execute("select %s from t" % given["sql"])],
]))`;

test('a dropped messy file gives rules that work elsewhere, and nothing leaves the origin', async ({
  glassnet,
  context,
  page,
  baseURL,
}) => {
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await glassnet.open('lesson=rules');
  await glassnet.drop('flowers.csv', MESSY);
  await glassnet.press('Use this data');
  await expect(page.getByRole('complementary')).toContainText('flowers.csv');
  await glassnet.press('Find rules');
  await expect(glassnet.readout('Training accuracy')).toHaveText('98.0%');

  const given = {
    table: MESSY,
    python: String(await exported(page, 'Rules', 'Python')),
    sql: String(await exported(page, 'Rules', 'SQL')),
    predictions: String(await exported(page, 'Predictions', 'These rows')),
  };
  const [own, python, sql] = JSON.parse(
    execFileSync('python3', ['-c', APPLY], { input: JSON.stringify(given) }),
  );
  expect(own.filter((answer, row) => answer.toLowerCase() === ROWS[row][4])).toHaveLength(147);
  expect(python).toEqual(own);
  expect(sql).toEqual(own);
  expect(given.predictions).toContain("'=1+1");
  expect(given.predictions).toMatch(/^<img/);
  expect(String(await exported(page, 'Rules', 'Text'))).toContain('=1+1 <');
  expect(String(await exported(page, 'Size', 'SVG'))).toMatch(/^<svg.*conditions.*<circle/s);
  expect(requests.filter((url) => !url.startsWith(baseURL) && !url.startsWith('blob:'))).toEqual([]);
});

test('edited rules go to a rule file and come back, and a file for other data is refused', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('lesson=rules&find=on');
  const rules = page.getByRole('list', { name: 'Rules' });
  await rules.getByRole('button', { name: /Else if/ }).click();
  await glassnet.type('Threshold of petal width <', 1.55);
  await expect(rules).toContainText('petal width < 1.55 cm');
  const [file, accuracy] = [
    await exported(page, 'Rules', 'JSON'),
    await glassnet.number('Training accuracy'),
  ];

  await glassnet.list('Data set').selectOption('Moons');
  await expect(rules).toHaveCount(0);
  await glassnet.drop('rules.json', String(file));
  await expect(glassnet.alert()).toContainText('rules.json: ');
  await glassnet.list('Data set').selectOption('Iris');
  await expect(page.getByText('Held at their means')).toBeVisible();
  await glassnet.drop('rules.json', String(file));
  await expect(rules).toContainText('petal width < 1.55 cm');
  expect(await glassnet.number('Training accuracy')).toBe(accuracy);
});

test('a network answers a second file by column name, and ONNX Runtime agrees', async ({
  glassnet,
  page,
}) => {
  await glassnet.openAt('data=iris', 100);
  const names = ['sepal length', 'sepal width', 'petal length', 'petal width'];
  const reversed = [
    ['note', ...names.toReversed()],
    ...ROWS.map((row) => ['µ', ...row.slice(0, 4).reverse()]),
  ];
  const buffer = Buffer.from(reversed.join('\n'), 'latin1');
  const chooser = page.waitForEvent('filechooser');
  await choose(page, 'Predictions', 'Another file');
  await (await chooser).setFiles({ name: 'new.csv', mimeType: 'text/csv', buffer });
  const download = page.waitForEvent('download');
  await glassnet.press('Read it as windows-1252');
  const text = readFileSync(await (await download).path(), 'utf8');
  expect(text[0], 'the mark by which Excel knows UTF-8').toBe('\ufeff');
  const lines = text.trim().split('\n').slice(1);
  const answers = lines.map((line) => line.split(',').at(-1));
  expect(lines[0]).toMatch(/^µ,/);
  expect(answers.filter((answer, row) => answer === ROWS[row][4]).length).toBeGreaterThan(140);

  const session = await InferenceSession.create(await exported(page, 'Network', 'ONNX'));
  const column = (at) =>
    new Tensor(
      'float64',
      ROWS.map((row) => Number(row[at])),
      [ROWS.length],
    );
  const { prediction } = await session.run(Object.fromEntries(names.map((name, at) => [name, column(at)])));
  expect(prediction.data).toEqual(answers);

  expect(JSON.parse(await exported(page, 'Network', 'Weights')).layers).toHaveLength(2);
  const [epoch, error] = String(await exported(page, 'Error curves', 'CSV'))
    .trim()
    .split('\n')
    .at(-1)
    .split(',');
  expect(Number(epoch)).toBe(100);
  expect(Number(error)).toBeCloseTo(await glassnet.number('Training error'), 3);
});

test('every picture is a large PNG with an opaque background, and a chart a well-formed SVG', async ({
  glassnet,
  page,
}) => {
  await glassnet.openAt('data=xor', 50);
  for (const picture of ['Network', 'Decision regions', 'Error']) {
    const png = (await exported(page, picture, 'PNG')).toString('base64');
    const [side, corner, colours] = await page.evaluate(async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, image.height / 2, image.width, image.height / 2);
      return [Math.max(image.width, image.height), data[3], new Set(new Uint32Array(data.buffer)).size];
    }, png);
    expect([side, corner, colours > 50], picture).toEqual([2400, 255, true]);
  }
  const svg = String(await exported(page, 'Error', 'SVG'));
  // The validation line has dots along it, and so has its key.
  expect(svg).toMatch(/<circle[^>]*>\s*<text[^>]*>\s*validation/);
  const parsed = await page.evaluate((svg) => {
    const drawing = new DOMParser().parseFromString(svg, 'image/svg+xml');
    const lengths = [...drawing.querySelectorAll('polyline')].map((line) => line.points.length);
    return [drawing.querySelector('parsererror'), Math.max(...lengths)];
  }, svg);
  expect(parsed).toEqual([null, 51]);
});
