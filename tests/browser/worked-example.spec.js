import { expect, test } from './glassnet.js';

/** Steps to the end, and returns every line of working, without spaces. */
async function working(glassnet, page) {
  const lines = [];
  const last = Number(await glassnet.slider('Progress').getAttribute('max'));
  for (let step = 1; step <= last; step++) {
    await glassnet.press('Step');
    await expect(page.getByText(`${step} of ${last}`, { exact: true })).toBeVisible();
    lines.push(
      ...(await page.getByRole('list', { name: 'Working' }).getByRole('listitem').allTextContents()),
    );
  }
  return lines.map((line) => line.replace(/\s/g, '').replaceAll('−', '-'));
}

const resultsOf = (lines, name) =>
  lines.filter((line) => line.startsWith(`${name}=`)).map((line) => Number(line.split('=').at(-1)));

test('stepping gives every number of the lecture, the biases included', async ({ glassnet, page }) => {
  await glassnet.open('lesson=worked-example');
  const lines = await working(glassnet, page);
  const lecture = {
    ...{ z1: [1, 1.2], z2: [2, 1.6], y1: [2, 1.66], y2: [2, 0.32], E: [2.5, 0.269] },
    ...{ Δ1: [-1], Δ2: [-2], δ1: [1], δ2: [-2] },
  };
  for (const [name, values] of Object.entries(lecture)) expect(resultsOf(lines, name), name).toEqual(values);
  const updated = { v1: [-1, 0.1, 1.1], v2: [0, 0.8, 0.8], w1: [0.9, -0.2, 0.9], w2: [-1.2, 0.6, 0.8] };
  for (const [unit, values] of Object.entries(updated)) {
    expect(
      [1, 2, 0].flatMap((from) => resultsOf(lines, `${unit}${from}(t+1)`)),
      unit,
    ).toEqual(values);
  }
  expect(lines).toContain('u1=v11·x1+v12·x2+v10=-1·0+0·1+1=1');
});

test('Back retraces the steps, and each lights its edges', async ({ glassnet }) => {
  await glassnet.open('lesson=worked-example&step=11');
  await expect(glassnet.picture('Lit edges: w₁₂, w₂₂')).toBeVisible();
  await glassnet.press('Back');
  await expect(glassnet.picture('Lit edges: w₁₁, w₂₁')).toBeVisible();
});

test('a homework network can be typed in, carried on with momentum, and linked to', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('lesson=worked-example');

  await glassnet.press('Remove a layer');
  await glassnet.press('Remove an output');
  await glassnet.list('Output units').selectOption('Logistic');
  const typed = { 'x₁': 2, 'd₁': 1, 'w₁₁': 0.5, 'w₁₂': -1, 'w₁₀': 0, 'Value of η': 1, 'Value of α': 0.5 };
  for (const [name, value] of Object.entries(typed)) await glassnet.type(name, value);

  // By hand: a = 0, y = ½, Δ = ½·¼.
  const first = await working(glassnet, page);
  expect([resultsOf(first, 'Δ1'), resultsOf(first, 'w11(t+1)')]).toEqual([[0.125], [0.75]]);

  // Then a = 0.75, y = 0.67918, Δ = 0.069905, and the change is 2Δ + ½·0.25.
  await glassnet.press('Next update');
  const link = await glassnet.copiedLink();
  await page.goto('about:blank');
  await glassnet.open(link.split('#')[1]);
  expect(resultsOf(await working(glassnet, page), 'Δw11')).toEqual([0.2648]);
});

test('numbers that cannot be used are named, and the exercise stays', async ({ glassnet }) => {
  await glassnet.open('lesson=worked-example&weights=1,oops');
  await expect(glassnet.alert()).toContainText('"oops"');
  await glassnet.type('v₁₁', 3);
  await glassnet.type('v₁₁', 1e12);
  await expect(glassnet.alert()).toContainText('A weight');
  await expect(glassnet.field('v₁₁')).toHaveValue('3');
});

test('typed numbers that a scene replaces can be brought back', async ({ glassnet }) => {
  await glassnet.open('lesson=worked-example');
  await glassnet.type('v₁₁', 3);
  await glassnet.press('The lecture’s');
  await expect(glassnet.field('v₁₁')).toHaveValue('-1');
  await glassnet.press('Undo');
  await expect(glassnet.field('v₁₁')).toHaveValue('3');
});

test('the numbers on screen go into Practice, where an answer is checked and kept in view', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('lesson=worked-example&x=2,1');
  await glassnet.press('Check my answers');
  // The lecture's first unit has bias 1 and weights −1 and 0.
  await glassnet.field('Your u₁').fill('-1');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Right: you had -1')).toBeVisible();
});

test('with momentum, a laptop shows every number and every line of working', async ({ glassnet, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await glassnet.open('lesson=worked-example&momentum=0.5&activation=logistic&output=logistic&step=19');
  // The second update has the longest lines, since its last changes are not zero.
  await glassnet.press('Next update');
  for (const field of await page.locator('.entries input').all())
    await expect(field).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('.entries input')).toHaveCount(28);
  const working = page.getByRole('list', { name: 'Working' });
  for (let step = 1; step <= 19; step++) {
    await glassnet.press('Step');
    await expect(page.getByText(`${step} of 19`)).toBeVisible();
    await expect(working.getByRole('listitem').last(), `step ${step}`).toBeInViewport({ ratio: 0.99 });
  }
});

test('in the second forward pass, the value from before the update is not right', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('lesson=worked-example&rate=0.0005');
  await glassnet.press('Check my answers');
  await expect(glassnet.field('Your u₁')).toBeVisible();
  for (let step = 1; step < 17; step++) await glassnet.press('Step');
  await expect(page.getByRole('heading', { name: 'Forward again' })).toBeVisible();
  // In the lecture u₁ = 1 and δ₁ = 1. With x = (0, 1), two of its weights each gain η.
  await glassnet.field('Your u₁').fill('1');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Not quite.')).toBeVisible();
  await glassnet.field('Your u₁').fill('1.001');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Right: you had 1.001')).toBeVisible();
});
