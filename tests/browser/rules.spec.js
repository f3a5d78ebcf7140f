import { expect, test } from './glassnet.js';
import { expectSaved } from './keeping.js';

test('Iris gives 98% with three conditions in centimetres', async ({ glassnet, page }) => {
  await glassnet.open('lesson=rules');
  await glassnet.press('Find rules');
  const rules = page.getByRole('list', { name: 'Rules' });
  await expect(rules).toContainText('setosa');
  expect((await rules.textContent()).match(/petal (length|width) [<≥] [\d.]+ cm/g)).toHaveLength(3);
  await expect(glassnet.readout('Training accuracy')).toHaveText('98.0%');
  await expect(glassnet.picture('Logical network of 3 L-units and 2 R-units')).toBeVisible();

  // Other rule learners get 92% to 96% of unseen irises right.
  const unseen = await glassnet.number('Cross-validated');
  expect(unseen).toBeGreaterThan(92);
  expect(unseen).toBeLessThan(98);

  // Small petals are setosa's, and large ones virginica's.
  expect(await glassnet.hue('box over', await glassnet.place('box over', 0.22, 0.83))).toBe('orange');
  expect(await glassnet.hue('box over', await glassnet.place('box over', 0.93, 0.3))).toBe('green');

  await glassnet
    .picture('against conditions')
    .click({ position: await glassnet.place('against conditions', 0.2, 0.5) });
  await expect(glassnet.readout('Training accuracy')).toHaveText('33.3%');
});

test('other data drops the rules, and a numeric target is explained', async ({ glassnet, page }) => {
  await glassnet.open('lesson=rules&data=and');
  await glassnet.press('Find rules');
  await expect(glassnet.readout('Training accuracy')).toHaveText('100%');
  await glassnet.list('Data set').selectOption('Sine curve');
  await expect(page.getByRole('list', { name: 'Rules' })).toHaveCount(0);
  await glassnet.press('Find rules');
  await expect(glassnet.alert()).toContainText('Rules predict classes');
});

test('a link and a reload keep the selected rule', async ({ glassnet, page }) => {
  const selected = page.getByRole('list', { name: 'Rules' }).getByRole('button', { pressed: true });
  await glassnet.open('lesson=rules&find=on&selected=3');
  await expect(selected).toContainText('Otherwise');
  await page.getByRole('button', { name: /^Else if/ }).click();
  await expect(selected).toContainText('Else if');
  const link = await glassnet.copiedLink();
  expect(link).toMatch(/&selected=2$/);
  await expectSaved(page, 'selected=2');
  await page.reload();
  await expect(selected).toContainText('Else if');

  await page.goto('about:blank');
  await page.goto(link);
  await expect(selected).toContainText('Else if');
  await page.goto(link.replace('&selected=2', ''));
  await expect(selected).toHaveCount(0);
  await page.goto(link.replace('selected=2', 'selected=4'));
  await expect(glassnet.alert()).toContainText('there is no such rule');
  await page.goto(link.replace('selected=2', 'selected=0'));
  await expect(glassnet.alert()).toContainText('Rules count from 1');
});
