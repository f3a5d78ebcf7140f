// Work that the browser keeps: over a reload, a crash, a link and a second tab.
import { expect, Glassnet, test } from './glassnet.js';
import {
  editRule,
  expectEditedRule,
  expectSaved,
  goTo,
  PLOTS,
  savedWork,
  side,
  step,
  stored,
  useData,
  weights,
} from './keeping.js';

const expectEpoch = (glassnet, epoch) => expect.poll(() => glassnet.number('Epoch')).toBe(epoch);

test('a reload brings back the moment, the data and the edited rules, on every page', async ({
  glassnet,
  page,
}) => {
  await glassnet.openAt('lesson=xor', 7);
  await step(glassnet, 1);
  await goTo(page, 'Playground');
  await useData(glassnet, 'plots.csv', PLOTS);
  await step(glassnet, 2);
  await glassnet.type('Value of η', 0.05);
  await step(glassnet, 1);
  const before = await weights(glassnet);
  await goTo(page, 'Rules');
  await glassnet.list('Data set').selectOption('own');
  await editRule(glassnet);
  await expectSaved(page, '21.25');
  await glassnet.press('File');
  await expect(page.getByText(/\d edited rule/)).toBeVisible();

  for (const _ of [1, 2]) {
    await page.reload();
    await expectEditedRule(glassnet);
  }
  expect(page.url()).not.toMatch(/21\.25|rain/);
  await goTo(page, 'Playground');
  await expectEpoch(glassnet, 3);
  expect(await weights(glassnet)).toBe(before);
  await glassnet.press('Lessons');
  await page.getByRole('link', { name: /XOR/ }).click();
  await expectEpoch(glassnet, 8);
  await expect(glassnet.alert()).toHaveCount(0);
  expect([(await stored(page, 'label')).length, (await stored(page, 'file')).length]).toEqual([3, 1]);
});

test('a new tab offers a run that was cut off, and only in the menu', async ({ glassnet, page, context }) => {
  await glassnet.open('data=moons');
  await glassnet.press('Train');
  await expect.poll(async () => (await stored(page, 'label'))[0]?.link ?? '').toMatch(/epoch=[1-9]\d/);
  // The first tab is never paused and never left, as in a crash.
  const next = new Glassnet(await context.newPage());
  await next.open();
  await expectEpoch(next, 0);
  await expect(next.page.locator('.notice, dialog')).toHaveCount(0);
  await next.press('File');
  await savedWork(next.page)
    .getByRole('button', { name: /^Playground · moons/ })
    .click();
  await expect.poll(() => next.number('Epoch')).toBeGreaterThan(9);
  await expect(next.list('Data set')).toHaveValue('moons');
});

test('a duplicated tab and its original never overwrite each other', async ({ glassnet, page, context }) => {
  await glassnet.open();
  await step(glassnet, 2);
  await expectSaved(page, 'epoch=2');
  // A duplicate has the storage of the tab, as a window that it opens does, and its history entry.
  await context.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  const [opened] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open('blank'))]);
  await opened.waitForURL('**/blank');
  const entry = await page.evaluate(() => [history.state, '', location.href]);
  await opened.evaluate((entry) => history.replaceState(...entry), entry);
  await opened.reload();
  const twin = new Glassnet(opened);
  await expectEpoch(twin, 2);
  await step(glassnet, 1);
  await expectSaved(page, 'epoch=3');
  await opened.reload();
  await expectEpoch(twin, 2);
  await step(twin, 3);
  await expectSaved(page, 'epoch=5');
  await Promise.all([page.reload(), opened.reload()]);
  await expectEpoch(glassnet, 3);
  await expectEpoch(twin, 5);
});

test('a link destroys no work, and Back and Forward return to each', async ({ glassnet, page }) => {
  await glassnet.open();
  await step(glassnet, 2);
  const before = await weights(glassnet);
  await glassnet.openAt('data=moons', 9);
  await glassnet.open('data=moons&hidden=3');
  await expectEpoch(glassnet, 0);
  await page.goBack();
  await expectEpoch(glassnet, 9);
  await page.reload();
  await expectEpoch(glassnet, 9);
  await page.goBack();
  await expectEpoch(glassnet, 2);
  expect(await weights(glassnet)).toBe(before);
  await page.goForward();
  await expectEpoch(glassnet, 9);
});

test('another file can be taken back, and erasing leaves nothing behind', async ({ glassnet, page }) => {
  await glassnet.open('lesson=rules');
  await useData(glassnet, 'plots.csv', PLOTS);
  await editRule(glassnet);
  await useData(glassnet, 'other.csv', 'a,b\n1,x\n2,x\n3,y\n4,y\n');
  await glassnet.press('File');
  await savedWork(page)
    .getByRole('button', { name: /^Rules · plots.csv 1 edited rule/ })
    .click();
  await expectEditedRule(glassnet);
  await expect(side(page)).toContainText('plots.csv');

  await glassnet.press('File');
  await glassnet.press('Erase Rules · other.csv');
  await expect(savedWork(page)).toHaveText([/plots\.csv/]);
  expect(await stored(page, 'file')).toHaveLength(1);
  await glassnet.press('Erase all');
  await expect(savedWork(page)).toHaveCount(0);
  await glassnet.press('Undo');
  await expect.poll(() => stored(page, 'file')).toHaveLength(1);
  await glassnet.press('File');
  await glassnet.press('Erase all');
  await expect(savedWork(page)).toHaveCount(0);
  await page.reload();
  await expect(glassnet.alert()).toContainText('Open the file');
  expect(await Promise.all(['label', 'state', 'file'].map((kind) => stored(page, kind)))).toEqual([
    [],
    [],
    [],
  ]);
});

test('the oldest work makes way, but not work on the user’s data', async ({ glassnet, page }) => {
  await glassnet.open('lesson=rules');
  await useData(glassnet, 'plots.csv', PLOTS);
  await expectSaved(page, 'data=own');
  for (let seed = 2; seed <= 44; seed++) await glassnet.open(`lesson=worked-example&seed=${seed}`);
  await expectSaved(page, 'seed=44');
  const links = (await stored(page, 'label')).map(({ link }) => new URLSearchParams(link));
  expect(links.filter((link) => link.get('data') === 'own')).toHaveLength(1);
  const seeds = links.filter((link) => link.get('data') !== 'own').map((link) => Number(link.get('seed')));
  expect([seeds.length, Math.min(...seeds)]).toEqual([40, 5]);
});

const FAULTS = {
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  blocked: () => {
    const refuse = () => {
      throw new DOMException('', 'SecurityError');
    };
    IDBFactory.prototype.open = refuse;
    Object.defineProperty(window, 'sessionStorage', { get: refuse });
  },
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`${fault} storage is reported once, and the page goes on`, async ({ glassnet, page }) => {
    await page.addInitScript(cause);
    await glassnet.open();
    await step(glassnet, 1);
    await expect(glassnet.alert()).toContainText(`storage is ${fault}`);
    await step(glassnet, 2);
    await glassnet.press('File');
    await expect(page.locator('#file-menu')).toContainText(`storage is ${fault}`);
    await expect(glassnet.alert()).toHaveCount(0);
    await glassnet.openAt('data=moons', 9);
    await page.goBack();
    await expectEpoch(glassnet, 3);
  });
}

test('a rewind does not save over the run that had gone further', async ({ glassnet, page }) => {
  await glassnet.openAt('data=moons', 300);
  await glassnet.slider('Rewind').fill('100');
  await glassnet.rest();
  await glassnet.slider('Rewind').fill('30');
  await expect(glassnet.readout('Epoch')).toHaveText('30');
  await glassnet.press('File');
  await expect(savedWork(page)).toHaveText([/30 epochs/, /300 epochs/]);
});
