import { expect, test } from './glassnet.js';

test('the first visit learns the spiral within one click', async ({ glassnet }) => {
  await glassnet.open();
  expect(await glassnet.number('Training accuracy')).toBeLessThan(75);
  await glassnet.press('Train');
  await expect.poll(() => glassnet.number('Training accuracy')).toBeGreaterThan(97);
  await glassnet.press('Pause');
  await glassnet.rest();
  const epoch = await glassnet.number('Epoch');
  await glassnet.rest();
  expect(await glassnet.number('Epoch')).toBe(epoch);
});

test('choosing a data set chooses settings that learn it', async ({ glassnet }) => {
  await glassnet.open('rate=0&hidden=none&speed=max');
  await glassnet.list('Data set').selectOption('XOR');
  await glassnet.press('Train');
  await expect(glassnet.readout('Training accuracy')).toHaveText('100%');
});

test('Step is one epoch, or one pattern at the slowest speed', async ({ glassnet, page }) => {
  await glassnet.open('data=xor&size=4&noise=0&mode=sequential');
  for (let step = 0; step < 3; step++) await glassnet.press('Step');
  await expect(glassnet.readout('Epoch')).toHaveText('3');
  await glassnet.slider('Speed').fill('0');
  await glassnet.press('Step');
  await expect(page.getByText('Pattern 1 of 4')).toBeVisible();
  for (let step = 0; step < 3; step++) await glassnet.press('Step');
  await expect(glassnet.readout('Epoch')).toHaveText('4');
});

test('the rate and the momentum act on the running network, and mark the curve', async ({ glassnet }) => {
  await glassnet.open('data=moons');
  await glassnet.press('Train');
  await expect.poll(() => glassnet.number('Epoch')).toBeGreaterThan(10);
  await glassnet.slider('Momentum').fill('0');
  await glassnet.slider('Learning rate').fill('0');
  await expect(glassnet.picture(/α 0 from epoch [1-9].*η 0 from epoch [1-9]/)).toBeVisible();

  const [error, epoch] = [await glassnet.number('Training error'), await glassnet.number('Epoch')];
  await expect.poll(() => glassnet.number('Epoch')).toBeGreaterThan(epoch + 10);
  expect(await glassnet.number('Training error')).toBe(error);
  await glassnet.type('Value of η', 0.3);
  await expect.poll(() => glassnet.number('Training error')).not.toBe(error);
});

test('Reset leaves a ghost, repeats the run, and can be undone', async ({ glassnet, page }) => {
  await glassnet.openAt('data=circle', 2);
  const error = await glassnet.number('Training error');
  await glassnet.press('Reset');
  await expect(glassnet.readout('Epoch')).toHaveText('0');
  await expect(page.getByRole('listitem').filter({ hasText: 'last run' })).toBeVisible();
  await glassnet.press('Step');
  await glassnet.press('Step');
  await expect.poll(() => glassnet.number('Training error')).toBe(error);

  await glassnet.press('Add a layer');
  await expect(glassnet.picture('Network of 2-6-6-1')).toBeVisible();
  await glassnet.press('Undo');
  await expect(glassnet.picture('Network of 2-6-1')).toBeVisible();
  await expect(glassnet.field('Hidden layers')).toHaveValue('1');
  expect(await glassnet.number('Training error')).toBe(error);
});

test('layers and neurons can be added and removed', async ({ glassnet }) => {
  await glassnet.open('hidden=3');
  await glassnet.press('Add a neuron (layer 1)');
  await expect(glassnet.picture('Network of 2-4-1')).toBeVisible();
  await glassnet.press('Remove a layer');
  await expect(glassnet.picture('Network of 2-1 ')).toBeVisible();
  await expect(glassnet.button('Remove a layer')).toBeDisabled();
});

test('divergence is explained, and training goes on at a lower rate', async ({ glassnet }) => {
  await glassnet.open('data=sine&activation=identity&rate=1&mode=sequential');
  await glassnet.press('Train');
  await expect(glassnet.alert()).toContainText(/diverged.*Lower the learning rate \(now 1\)/);
  await glassnet.rest();
  const error = await glassnet.number('Training error');
  await glassnet.type('Value of η', 0.001);
  await glassnet.press('Train');
  await expect.poll(() => glassnet.number('Epoch')).toBeGreaterThan(20);
  expect(await glassnet.number('Training error')).toBeLessThan(error);
  await expect(glassnet.alert()).toHaveCount(0);
});

test('a stopping criterion pauses the run and says why', async ({ glassnet, page }) => {
  await glassnet.open('data=xor&max-epochs=12');
  await glassnet.press('Train');
  await expect(page.getByText('Stopped after 12 epochs')).toBeVisible();
  await glassnet.rest();
  expect(await glassnet.number('Epoch')).toBe(12);
});

test('switching views and resizing leave the run and its curve as they were', async ({ glassnet, page }) => {
  await glassnet.openAt('data=moons&rate=0.07', 40);
  const [error, curve] = [await glassnet.number('Training error'), await glassnet.pixels('Error curves')];
  await page.getByRole('link', { name: 'Rules' }).click();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole('link', { name: 'Playground', exact: true }).click();
  await page.setViewportSize({ width: 1280, height: 720 });
  await glassnet.rest();
  expect([await glassnet.number('Epoch'), await glassnet.number('Training error')]).toEqual([40, error]);
  await expect.poll(async () => (await glassnet.pixels('Error curves')) === curve).toBe(true);
});

test('a page that draws no frames, as in a hidden tab, trains to the same result', async ({
  glassnet,
  page,
}) => {
  await glassnet.openAt('data=moons', 30);
  const error = await glassnet.number('Training error');
  await glassnet.open('data=moons&max-epochs=30&epoch=0');
  await expect(glassnet.readout('Epoch')).toHaveText('0');
  await glassnet.rest();
  await glassnet.button('Train').evaluate((train) => {
    const frame = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => setTimeout(draw, 2000);
    setTimeout(() => Object.assign(window, { requestAnimationFrame: frame }), 1000);
    train.click();
  });
  await expect(page.getByText('Stopped after 30 epochs')).toBeVisible();
  await expect.poll(() => glassnet.number('Training error')).toBe(error);
});

test('a click adds a point and another removes it, and the run goes on', async ({ glassnet, page }) => {
  await glassnet.openAt('data=circle', 50);
  const rows = page
    .getByRole('row', { name: /Training/ })
    .getByRole('cell')
    .first();
  const position = await glassnet.place('Decision regions', 0.92, 0.07);
  await expect(rows).toHaveText('160');
  const error = await glassnet.number('Training error');
  await glassnet.press('B');
  await glassnet.picture('Decision regions').click({ position });
  await expect(rows).toHaveText('161');
  await expect.poll(() => glassnet.hue('Decision regions', position)).toBe('blue');
  await glassnet.picture('Decision regions').click({ position });
  await expect(rows).toHaveText('160');
  expect([await glassnet.number('Epoch'), await glassnet.number('Training error')]).toEqual([50, error]);
});

test('with no points, Train says what is missing', async ({ glassnet }) => {
  await glassnet.open('data=blank');
  await glassnet.press('Train');
  await expect(glassnet.alert()).toContainText('no training rows');
});

test('a weight can be edited and frozen while the others learn', async ({ glassnet, page }) => {
  await glassnet.openAt('data=xor', 5);
  await glassnet.press('Select a weight');
  await glassnet.type('Weight', 2.5);
  await page.getByRole('checkbox', { name: 'Freeze' }).check();
  await glassnet.press('Train');
  await expect.poll(() => glassnet.number('Epoch')).toBeGreaterThan(30);
  await expect(glassnet.field('Weight')).toHaveValue('2.5000');
  await page.getByRole('checkbox', { name: 'Freeze' }).uncheck();
  await expect(glassnet.field('Weight')).not.toHaveValue('2.5000');
  await glassnet.type('Weight', 1e9);
  await expect(glassnet.alert()).toContainText('A weight must be a number from');
});
