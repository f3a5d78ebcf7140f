import { expect, test } from './glassnet.js';

test('regions, points and neuron maps agree on which way is up', async ({ glassnet }) => {
  // AND is true at the top right only.
  await glassnet.openAt('data=and&hidden=none&size=4&noise=0&rate=1', 300);
  const hueAt = async (name, across, down) => glassnet.hue(name, await glassnet.place(name, across, down));
  expect(await hueAt('Decision regions', 0.92, 0.07)).toBe('blue');
  expect(await hueAt('Decision regions', 0.92, 0.85)).toBe('orange');
  expect(await hueAt('Decision regions', 0.16, 0.07)).toBe('orange');

  // The axes span −0.5 to 1.5, inside margins for their labels. The point (1, 1) is darker than its region.
  const { width, height } = await glassnet.picture('Decision regions').boundingBox();
  const point = [44 + 0.75 * (width - 58), 8 + 0.25 * (height - 40)];
  const [red, , blue] = await glassnet
    .picture('Decision regions')
    .evaluate((canvas, [x, y]) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data], point);
  expect(blue - red).toBeGreaterThan(120);

  const { x, y } = await glassnet.place('Network of', 0.75, 0.5);
  expect(await glassnet.hue('Network of', { x: x + 18, y: y - 18 })).toBe('blue');
  expect(await glassnet.hue('Network of', { x: x + 14, y: y + 18 })).toBe('orange');
  expect(await glassnet.hue('Network of', { x: x - 18, y: y - 18 })).toBe('orange');
});

test('the number under the pointer keeps up with training, and a click selects its weight', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('data=and&hidden=none');
  await glassnet.rest();
  const position = await glassnet.place('Network of', 0.75, 0.5);
  await glassnet.press('Train');
  await glassnet.picture('Network of').hover({ position });
  const first = await page.getByRole('tooltip').textContent();
  await expect(page.getByRole('tooltip')).not.toHaveText(first);
  await glassnet.picture('Network of').click({ position });
  await expect(glassnet.list('From')).toHaveValue('0');
});

test('three classes each have a colour, a shape and a legend entry', async ({ glassnet, page }) => {
  await glassnet.openAt('data=blobs', 60);
  const markers = page.getByRole('group', { name: 'Class of new points' }).locator('path');
  for (const attribute of ['d', 'fill']) {
    const values = await markers.evaluateAll(
      (all, name) => all.map((path) => path.getAttribute(name)),
      attribute,
    );
    expect(new Set(values).size).toBe(3);
  }
  const hues = [];
  for (const corner of [
    [0.4, 0.05],
    [0.2, 0.85],
    [0.94, 0.55],
  ]) {
    hues.push(await glassnet.hue('Decision regions', await glassnet.place('Decision regions', ...corner)));
  }
  expect(hues).toEqual(['orange', 'blue', 'green']);
  await expect(page.getByRole('table', { name: 'Confusion matrix' }).getByRole('cell')).toHaveCount(9);
});

test('with four inputs the page says which two are drawn and where the others are held', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('data=iris&validation=0');
  await expect(
    page.getByText(/Held at their means: sepal length.* 5\.84.*sepal width.* 3\.06/),
  ).toBeVisible();
  await glassnet.list('Across').selectOption('sepal width (cm)');
  await expect(page.getByText(/Held at their means: sepal length.*petal length.* 3\.76/)).toBeVisible();
  await expect(page.getByText('R. A. Fisher')).toBeVisible();
});

test('a wide layer is shown in part, and can be paged to its end', async ({ glassnet, page }) => {
  await glassnet.open('hidden=30');
  await expect(page.getByText(/^1–1\d$/)).toBeVisible();
  await glassnet.press('Select a weight');
  await glassnet.list('To').selectOption('neuron 30');
  await expect(page.getByText(/–30$/)).toBeVisible();
  await expect(glassnet.button('Later neurons of layer 1')).toBeDisabled();
});

test('the largest network trains without freezing the page', async ({ glassnet }) => {
  await glassnet.open(`hidden=${Array(8).fill(256)}&rate=0.001&speed=max`);
  await glassnet.press('Train');
  await expect.poll(() => glassnet.number('Epoch')).toBeGreaterThan(0);
  await glassnet.press('Pause');
  await glassnet.rest();
});

test('the error curve has a log scale, and reads out under the pointer', async ({ glassnet, page }) => {
  await glassnet.openAt('data=xor', 100);
  const linear = await glassnet.pixels('Error curves');
  await page.getByLabel('Log scale').check();
  await expect.poll(async () => (await glassnet.pixels('Error curves')) === linear).toBe(false);

  const shown = async () =>
    Number((await page.getByText(/^\s*training \S+\s*$/).textContent()).match(/[\d.e-]{4,}/));
  const last = await shown();
  await glassnet.picture('Error curves').hover({ position: await glassnet.place('Error curves', 0.12, 0.3) });
  await expect.poll(shown).toBeGreaterThan(10 * last);
});

test('the pictures of a lesson that was left are let go', async ({ glassnet, page }) => {
  await glassnet.open('lesson=xor');
  await glassnet.picture(/^Network of/).evaluate((canvas) => {
    globalThis.left = new WeakRef(canvas);
  });
  for (const lesson of ['layers', 'activation', 'modes']) {
    await page.goto(`./#lesson=${lesson}`);
    await expect(page.locator(`main.${lesson}`)).toBeVisible();
  }
  await expect
    .poll(() => page.requestGC().then(() => page.evaluate(() => globalThis.left.deref() === undefined)))
    .toBe(true);
});

/** Every text that is written on the canvases of a picture's PNG. */
async function textsOfPng({ page, press }, title) {
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.texts = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (!this.canvas.isConnected) window.texts.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await press('Export');
  const download = page.waitForEvent('download');
  await page.getByRole('group', { name: title }).getByRole('button', { name: 'PNG' }).click();
  await download;
  return page.evaluate(() => window.texts.join('\n'));
}

test('hollow points are in the legend, on the page and in a PNG, while there are any', async ({
  glassnet,
  page,
}) => {
  const key = page.getByRole('listitem').filter({ hasText: 'held out' });
  for (const data of ['moons', 'iris']) {
    await glassnet.openAt(`data=${data}&validation=0`, 1);
    await expect(key).toHaveCount(0);
    await glassnet.openAt(`data=${data}&validation=20`, 2);
    await expect(key).toBeVisible();
  }
  expect(await textsOfPng(glassnet, 'Decision regions')).toContain('held out');
});

test('the PNG of the relief explains its cross, and does not ask to be dragged', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('lesson=error-surface');
  await expect(page.getByText('at the bottom in')).toBeVisible();
  await expect(page.getByText('Drag the relief')).toBeVisible();
  const texts = await textsOfPng(glassnet, 'The error surface in relief');
  expect(texts).toContain('Height: error');
  expect(texts).toContain('the network’s weights now');
  expect(texts).not.toContain('Drag');
});
