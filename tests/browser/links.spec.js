import { expect, test } from './glassnet.js';

test('a copied link holds every setting, and repeats the run', async ({ glassnet, page }) => {
  await glassnet.open('data=moons&hidden=5,3&rate=0.07');
  await glassnet.press('New seed');
  await expect(glassnet.field('Seed')).not.toHaveValue('1');
  await glassnet.press('Step');
  await expect(glassnet.readout('Epoch')).toHaveText('1');
  const [error, link] = [await glassnet.number('Training error'), await glassnet.copiedLink()];
  expect(link).toMatch(/#v=1&lesson=playground&data=moons&.*hidden=5,3&.*seed=\d+&.*rate=0.07&momentum=0.9&/);

  await page.goto('about:blank');
  await page.goto(link);
  await expect(glassnet.readout('Epoch')).toHaveText('1');
  expect(await glassnet.number('Training error')).toBe(error);
  await expect(glassnet.alert()).toHaveCount(0);
});

test('the address follows the settings, so a reload keeps them', async ({ glassnet, page }) => {
  await glassnet.open('data=circle');
  await glassnet.list('Output units').selectOption('Softmax');
  await glassnet.list('Output units').selectOption('Logistic');
  await glassnet.slider('Momentum').fill('50');
  await expect(page).toHaveURL(/#lesson=playground&data=circle&loss=cross-entropy&momentum=0.5$/);
  await page.reload();
  await expect(glassnet.slider('Momentum')).toHaveAttribute('aria-valuetext', '0.5');
});

test('a damaged link opens, and names what it could not use', async ({ glassnet }) => {
  await glassnet.open('lesson=nowhere&momentum=0.5&rate=abc&hidden=99999&speed=<b>&activ');
  for (const part of ['"nowhere"', '"abc"', '"99999"', '"<b>"', '"activ"']) {
    await expect(glassnet.alert()).toContainText(part);
  }
  await expect(glassnet.field('Value of α')).toHaveValue('0.5');
  await expect(glassnet.picture('Network of 2-8-8-1')).toBeVisible();
});

test('a typed value out of range is refused, and the old one stays', async ({ glassnet }) => {
  await glassnet.open();
  await glassnet.type('Value of α', 7);
  await expect(glassnet.alert()).toContainText('It must be a number from 0 to 0.99');
  await expect(glassnet.field('Value of α')).toHaveValue('0.9');
});

test('outputs and losses that do not pair cannot be chosen', async ({ glassnet }) => {
  await glassnet.open('output=tanh');
  await expect(glassnet.list('Loss').getByRole('option', { name: 'Cross-entropy' })).toBeDisabled();
  await glassnet.list('Output units').selectOption('Softmax');
  await expect(glassnet.list('Loss')).toHaveValue('cross-entropy');
});

test('following a copied link returns to its moment, but going Back to it does not', async ({
  glassnet,
  page,
}) => {
  await glassnet.openAt('data=xor', 5);
  const link = await glassnet.copiedLink();
  await glassnet.press('Reset');
  await page.goto(link);
  await expect(glassnet.readout('Epoch')).toHaveText('5');
  await glassnet.press('Step');
  await expect(glassnet.readout('Epoch')).toHaveText('6');
  await page.getByRole('link', { name: 'Rules' }).click();
  await expect(glassnet.button('Find rules')).toBeVisible();
  await page.goBack();
  await glassnet.rest();
  await expect(glassnet.readout('Epoch')).toHaveText('6');
});

test('Undo brings back the scene with its run', async ({ glassnet }) => {
  await glassnet.openAt('lesson=xor', 20);
  await glassnet.press('By hand');
  await glassnet.press('Undo');
  await expect(glassnet.readout('Epoch')).toHaveText('20');
  await expect(glassnet.button('Trained')).toHaveAttribute('aria-pressed', 'true');
});

test('a decimal comma and a typeset minus are understood', async ({ glassnet }) => {
  await glassnet.open('lesson=worked-example');
  await glassnet.field('v₁₁').clear();
  await glassnet.field('v₁₁').pressSequentially('−0,5');
  await glassnet.field('v₁₁').blur();
  await expect(glassnet.page).toHaveURL(/weights=1,-0.5,0;/);
});
