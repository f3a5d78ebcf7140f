// Everything here is done with a finger, on a phone.
import { frames, PHONE } from './every-page.js';
import { expect, test } from './glassnet.js';

test.use(PHONE);

/** Brings a picture into view, and gives its places from shares of the plot inside the axes. */
async function plot(glassnet, name) {
  await expect(glassnet.page.locator('.waiting')).toHaveCount(0);
  await glassnet.picture(name).evaluate((canvas) => canvas.scrollIntoView({ block: 'center' }));
  await frames(glassnet.page);
  const { x, y, width, height } = await glassnet.picture(name).boundingBox();
  return (across, down) => ({ x: x + 44 + across * (width - 58), y: y + 8 + down * (height - 40) });
}

const tap = (page, { x, y }) => page.touchscreen.tap(x, y);

async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  for (let step = 1; step <= 10; step++) {
    await touch('touchMove', {
      x: from.x + ((to.x - from.x) * step) / 10,
      y: from.y + ((to.y - from.y) * step) / 10,
    });
    await frames(page);
  }
  // A finger that rests before it lifts starts no fling.
  await page.waitForTimeout(150);
  await touch('touchEnd');
}

const scrolled = (page) => page.evaluate(() => scrollY);

test('a tap adds a point, and one near it removes it', async ({ glassnet, page }) => {
  await glassnet.openAt('data=xor&size=4&noise=0&validation=0', 0);
  const rows = page
    .getByRole('row', { name: /^Training/ })
    .getByRole('cell')
    .first();
  const at = await plot(glassnet, 'Decision regions');
  await tap(page, at(0.5, 0.5));
  await expect(rows).toHaveText('5');
  await tap(page, { ...at(0.5, 0.5), x: at(0.5, 0.5).x + 11 });
  await expect(rows).toHaveText('4');
});

test('a stroke draws a curve', async ({ glassnet, page }) => {
  await glassnet.open('lesson=approximation');
  await glassnet.button('Clear').tap();
  await glassnet.button('Dismiss').tap();
  const at = await plot(glassnet, 'Fitted curve');
  await swipe(page, at(0.05, 0.6), at(0.95, 0.3));
  await glassnet.button('Train').tap();
  await expect(page.getByText('✓ Done')).toBeAttached();
});

test('a tap selects a weight to edit', async ({ glassnet }) => {
  await glassnet.openAt('lesson=layers', 0);
  await plot(glassnet, 'Network of');
  await glassnet.picture('Network of').tap({ position: await glassnet.place('Network of', 0.75, 0.5) });
  await expect(glassnet.field('Weight')).toHaveValue('0.4800');
  const before = await glassnet.number('Training error');
  await glassnet.field('Weight').tap();
  await glassnet.type('Weight', -3);
  await expect.poll(() => glassnet.number('Training error')).not.toBe(before);
});

test('the perceptron’s handle follows a finger, and elsewhere the page scrolls', async ({
  glassnet,
  page,
}) => {
  await glassnet.openAt('lesson=perceptron&weights=-0.5,1,0', 0);
  let at = await plot(glassnet, 'line to drag');
  const [top, before] = [await scrolled(page), await glassnet.pixels('line to drag')];
  await swipe(page, at(0.1, 0.7), at(0.1, 0.4));
  expect(await scrolled(page)).toBeGreaterThan(top);
  expect(await glassnet.pixels('line to drag')).toBe(before);

  // The line is upright, with its handles a quarter of the way in. A tap brings the nearer one.
  at = await plot(glassnet, 'line to drag');
  await swipe(page, at(0.5, 0.75), at(0.9, 0.55));
  expect(await scrolled(page)).toBe(top);
  await tap(page, at(0.55, 0.15));
  await expect(page.getByText('✓ Done')).toBeAttached();
});

test('a swipe along the curve rewinds, and one across it scrolls', async ({ glassnet, page }) => {
  await glassnet.openAt('lesson=xor', 100);
  let at = await plot(glassnet, 'Error curves');
  await swipe(page, at(0.3, 0.2), at(0.3, 0.8));
  await glassnet.rest();
  expect(await glassnet.number('Epoch')).toBe(100);
  at = await plot(glassnet, 'Error curves');
  await swipe(page, at(0.9, 0.5), at(0.5, 0.5));
  await expect(glassnet.readout('Epoch')).toHaveText(/^(4[7-9]|5[0-3])$/);
  await tap(page, at(0.2, 0.5));
  await expect(glassnet.readout('Epoch')).toHaveText(/^(1[7-9]|2[0-3])$/);
});

test('a selected rule’s threshold is dragged, and a point and a size are tapped', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('lesson=rules&data=and&size=4&noise=0&find=on');
  const rules = page.getByRole('list', { name: 'Rules' });
  await expect(rules).toContainText('x₁ ≥ 0.5 and x₂ ≥ 0.5');
  let at = await plot(glassnet, 'box over');
  await swipe(page, at(0.75, 0.5), at(0.75, 0.3));
  await expect(rules).toContainText('x₁ ≥ 0.5 and x₂ ≥ 0.5');
  await rules.getByRole('button').first().tap();
  await expect(glassnet.field('Threshold of x₁ ≥')).toBeVisible();
  at = await plot(glassnet, 'box over');
  await swipe(page, at(0.75, 0.5), at(0.75, 0.9));
  await expect(rules).toContainText(/x₂ ≥ -0\.[23]/);
  await tap(page, (await plot(glassnet, 'box over'))(0.75, 0.25));
  await expect(rules).toContainText('Holds: x₁ is 1, x₂ is 1.');
  await tap(page, (await plot(glassnet, 'against conditions'))(0.02, 0.5));
  await expect(rules).toContainText('Always');
});

test('a tap starts a descent or runs a cell of the map, and a swipe turns the relief', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('lesson=error-surface');
  await tap(page, (await plot(glassnet, 'Contours'))(0.75, 0.75));
  await expect.poll(() => decodeURIComponent(page.url())).toMatch(/from=[12]\.\d+,-[12]\.\d+/);
  const [at, turn] = [await plot(glassnet, 'relief'), await glassnet.slider('Turn').inputValue()];
  await swipe(page, at(0.2, 0.5), at(0.8, 0.5));
  await expect(glassnet.slider('Turn')).not.toHaveValue(turn);

  await glassnet.open('lesson=momentum&scene=map');
  await tap(page, (await plot(glassnet, 'Map of'))(0.6, 0.8));
  await expect(glassnet.field('Value of α')).toHaveValue(/^0\.[12]/);
});
