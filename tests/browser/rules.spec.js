import { expect, test } from './glassnet.js';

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
