// A link is the exact moment, and the past of a run can be visited.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import puppeteer from 'puppeteer-core';
import { expect, test } from './glassnet.js';

const scores = (glassnet) =>
  Promise.all(
    ['Epoch', 'Training error', 'Training accuracy'].map((name) => glassnet.readout(name).textContent()),
  );

/** Runs in the page: the exported weights have every digit. */
async function exportedWeights() {
  const made = new Promise((resolve) => {
    URL.createObjectURL = (blob) => resolve(blob.text());
    HTMLAnchorElement.prototype.click = () => {};
  });
  [...document.querySelectorAll('button')]
    .find((button) => button.textContent.includes('Weights as JSON'))
    .click();
  return JSON.stringify(JSON.parse(await made).layers);
}

async function trainOn(glassnet, epochs) {
  const from = await glassnet.number('Epoch');
  await expect.poll(() => glassnet.number('Epoch')).toBeGreaterThan(from + epochs);
}

/** Changes a run in every way while it trains, and pauses it in mid-epoch. */
async function meddle(glassnet, page) {
  await glassnet.open('data=moons&size=60&hidden=4&speed=100');
  const draw = async (across, down) =>
    glassnet
      .picture('Decision regions')
      .click({ position: await glassnet.place('Decision regions', across, down) });
  await draw(0.9, 0.1);
  await glassnet.press('Train');
  await trainOn(glassnet, 5);
  await glassnet.slider('Momentum').fill('60');
  await draw(0.25, 0.1);
  await glassnet.press('Select a weight');
  await glassnet.type('Weight', 1.5);
  await page.getByRole('checkbox', { name: 'Freeze' }).check();
  await glassnet.press('Deselect');
  await glassnet.list('Update rule').selectOption('Adam');
  await trainOn(glassnet, 5);
  await glassnet.slider('Speed').fill('2');
  await expect(page.getByText(/Pattern [1-9]\d* of/)).toBeVisible();
  await glassnet.press('Pause');
  await glassnet.rest();
}

async function receive(glassnet, page, link, expected) {
  await page.goto('about:blank');
  await page.goto(link);
  await expect.poll(() => scores(glassnet)).toEqual(expected);
  await glassnet.rest();
}

test('a link opens paused with the same weights, curve and controls, and trains on alike', async ({
  glassnet,
  page,
}) => {
  await meddle(glassnet, page);
  const look = async () => [await page.evaluate(exportedWeights), await glassnet.pixels('Error curves')];
  const goOn = async () => {
    await glassnet.slider('Speed').fill('5');
    for (let step = 0; step < 3; step++) await glassnet.press('Step');
    await glassnet.rest();
    return look();
  };
  const [link, shown, before, after] = [
    await glassnet.copiedLink(),
    await scores(glassnet),
    await look(),
    await goOn(),
  ];

  await receive(glassnet, page, link, shown);
  expect(await look()).toEqual(before);
  await expect(glassnet.list('Update rule')).toHaveValue('adam');
  await expect(glassnet.field('Value of α')).toHaveValue('0.6');
  expect(await glassnet.copiedLink()).toBe(link);
  expect(await goOn()).toEqual(after);
  await expect(glassnet.alert()).toHaveCount(0);
});

// Part of npm run test:full.
(process.env.FULL_CHECKS ? test : test.skip)(
  'a link copied in mid-run in Chromium gives the same weights in Firefox',
  async ({ glassnet, page }) => {
    test.slow();
    await meddle(glassnet, page);
    const [link, weights] = [await glassnet.copiedLink(), await page.evaluate(exportedWeights)];
    const browser = await puppeteer.launch({ browser: 'firefox', executablePath: process.env.FIREFOX_PATH });
    try {
      const other = await browser.newPage();
      await other.goto(link);
      await other.waitForSelector('main canvas');
      await expect.poll(() => other.evaluate(exportedWeights)).toBe(weights);
    } finally {
      await browser.close();
    }
  },
);

test('a long drag of a slider leaves a short link, and one entry in the history', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('data=xor');
  const entries = await page.evaluate(() => history.length);
  await glassnet.press('Train');
  await glassnet.slider('Momentum').evaluate(async (slider) => {
    for (let frame = 0; frame < 600; frame++) {
      slider.value = Math.round(45 + 44 * Math.sin(frame / 25) * Math.cos(frame / 130));
      slider.dispatchEvent(new Event('input'));
      await new Promise(requestAnimationFrame);
    }
  });
  await glassnet.press('Pause');
  await glassnet.rest();
  const [link, weights] = [await glassnet.copiedLink(), await page.evaluate(exportedWeights)];
  expect(link.length).toBeLessThan(2000);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await receive(glassnet, page, link, await scores(glassnet));
  expect(await page.evaluate(exportedWeights)).toBe(weights);
});

test('a drag along the curve rewinds every panel, and going on leaves the old future as a ghost', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('data=moons&live=40:rate:0.5&epoch=100');
  await expect(glassnet.field('Value of η')).toHaveValue('0.5');
  await expect(glassnet.readout('Epoch')).toHaveText('100');
  const last = await scores(glassnet);
  await glassnet.picture('Error curves').click({ position: await glassnet.place('Error curves', 0.25, 0.5) });
  await expect(glassnet.field('Value of η')).toHaveValue('0.2');
  await glassnet.rest();
  const [epoch, then, regions] = [
    await glassnet.number('Epoch'),
    await scores(glassnet),
    await glassnet.pixels('Decision regions'),
  ];
  expect(epoch).toBeGreaterThan(10);

  await glassnet.slider('Rewind').press('End');
  await expect.poll(() => scores(glassnet)).toEqual(last);
  await glassnet.slider('Rewind').fill(String(epoch));
  await expect.poll(() => scores(glassnet)).toEqual(then);
  await glassnet.type('Value of η', 0.01);
  await glassnet.press('Step');
  await expect(page.getByRole('listitem').filter({ hasText: 'last run' })).toContainText(last[1]);
  await glassnet.press('Last run');
  await expect.poll(() => scores(glassnet)).toEqual(last);

  await page.goto('about:blank');
  await glassnet.openAt('data=moons', epoch);
  expect([await scores(glassnet), await glassnet.pixels('Decision regions')]).toEqual([then, regions]);
});

test('a long replay shows its progress and can be cancelled, and Copy link warns of it', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('hidden=64,64&epoch=999999999');
  await expect(page.getByRole('progressbar', { name: 'Replaying' })).toBeVisible();
  await glassnet.copiedLink();
  await expect(page.getByText('slow to open')).toBeVisible();
  await glassnet.press('Cancel');
  await glassnet.rest();
  const epoch = await glassnet.number('Epoch');
  await glassnet.rest();
  expect(await glassnet.number('Epoch')).toBe(epoch);
});

test('damaged and hostile work in a link is named, and the rest opens', async ({ glassnet, page }) => {
  await glassnet.open('v=2&data=xor&points=0.5,<img src=x>&live=3:rate:0.1;4:sketch:-1e9,0,1e9,0;5:ra');
  for (const part of ['newer version', '<img src=x>', '5:ra', 'cut off', 'epoch 4']) {
    await expect(glassnet.alert()).toContainText(part);
  }
  await expect(glassnet.field('Value of η')).toHaveValue('0.1');

  await page.goto('about:blank');
  await glassnet.openAt(`data=xor&packed=${deflateSync(Buffer.alloc(50e6, '1')).toString('base64url')}`, 3);
  await expect(glassnet.alert()).toContainText('damaged or cut off');
});

test('a link carries edited rules themselves, whatever the learner finds', async ({ glassnet, page }) => {
  await glassnet.open('lesson=rules&data=penguins&find=on');
  const rules = page.getByRole('list', { name: 'Rules' });
  await rules.getByRole('button').first().click();
  await page
    .getByRole('button', { name: /^Remove / })
    .first()
    .click();
  await rules.getByRole('button', { pressed: true }).click();
  await expect(page.getByText('measured on the training rows').or(glassnet.button('Cancel'))).toBeVisible();
  const [link, text] = [await glassnet.copiedLink(), await rules.textContent()];
  await page.goto('about:blank');
  await page.goto(link.replace('seed=1', 'seed=5'));
  await expect(glassnet.readout('Guessing')).toHaveText(/\d/);
  await expect(rules).toHaveText(text);
});

test('a link to your own data holds none of it, and goes on once the file is there', async ({
  glassnet,
  page,
}) => {
  const rows = Array.from(
    { length: 40 },
    (_, row) => `${(row * 7) % 40}.5,${row % 3},${(row * 7) % 40 < 17 ? 'cured' : 'ill'}`,
  );
  const open = async (some = rows) => {
    const buffer = Buffer.from(`dose,ward,outcome\n${some.join('\n')}`);
    await page.getByLabel('Open data').setInputFiles({ name: 'secret.csv', mimeType: 'text/csv', buffer });
    await glassnet.press('Use this data');
    await expect(page.getByRole('complementary')).toContainText('secret.csv');
  };
  await glassnet.open('lesson=rules');
  await open();
  await glassnet.press('Find rules');
  await expect(page.getByRole('list', { name: 'Rules' })).toContainText('dose < 17');
  expect(`${await glassnet.copiedLink()} ${page.url()}`).not.toMatch(/secret|dose|cured|&rules=/);
  await glassnet.press('Include the rules');
  await expect(page.getByText('thresholds, but no rows')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.goto('about:blank');
  await page.goto(link.replace('/lt/17', '/lt/9'));
  await expect(glassnet.alert()).toContainText('Open the file');
  await page.waitForTimeout(500);
  await expect(glassnet.alert()).toContainText('Open the file');
  await open(rows.slice(1));
  await expect(glassnet.alert()).toContainText('made with other data. Its target differs');
  await glassnet.press('File');
  const download = page.waitForEvent('download');
  await glassnet.press('Save project');
  await download;
  await open();
  await expect(page.getByRole('list', { name: 'Rules' })).toContainText('dose < 9');

  await glassnet.press('Review columns');
  await glassnet.press('Use this data');
  await page.waitForTimeout(500);
  await expect(page.getByRole('list', { name: 'Rules' })).toContainText('dose < 9');
});

// These were copied from the first release. They may be added to, but never changed.
const SAMPLES = JSON.parse(readFileSync(new URL('samples/links-v1.json', import.meta.url)));

test('links of version 1 open whole', async ({ glassnet, page }) => {
  for (const { link, rules, outputWeights } of SAMPLES) {
    await page.goto('about:blank');
    await glassnet.open(link);
    if (rules)
      await expect(page.getByRole('list', { name: 'Rules' })).toHaveText(rules, { useInnerText: true });
    else
      await expect
        .poll(async () => JSON.parse(await page.evaluate(exportedWeights)).at(-1).weights[0])
        .toEqual(outputWeights);
    await expect(glassnet.alert()).toHaveCount(0);
  }
});

test('a link with very many rules is drawn, and one with too many is refused', async ({ glassnet, page }) => {
  const rule = (at) => `${1 + (at % 2)}:2:1/lt/${at / 500 - 0.5},2/ge/${0.5 - at / 500};`;
  const link = (rules) =>
    `lesson=rules&data=moons&rules=${Array.from({ length: rules }, (_, at) => rule(at)).join('')}else:1`;
  await glassnet.open(link(500));
  await expect(glassnet.readout('Conditions')).toHaveText('1,000');
  await page.goto('about:blank');
  await glassnet.open(link(5000));
  await expect(glassnet.alert()).toContainText('at most 1000 conditions');
});

test('a link can be followed again in its own tab, after a rehearsal', async ({ glassnet, page }) => {
  await glassnet.openAt('v=1&data=xor', 50);
  const link = page.url();
  await glassnet.press('Step');
  await expect(page).not.toHaveURL(/epoch=/);
  await page.goto(link);
  await expect(glassnet.readout('Epoch')).toHaveText('50');
});
