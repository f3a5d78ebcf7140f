// Everything here is done with Tab and the other keys alone.
import { everyPage, ORDERS } from './every-page.js';
import { expect, test } from './glassnet.js';

const cursor = (page) => page.getByRole('application');

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/** Tabs to a control, and presses keys there. */
async function use(control, ...names) {
  await expect(control).toBeAttached();
  const isThere = () => control.evaluate((element) => element === document.activeElement);
  const { keyboard } = control.page();
  // The position tells whether it follows the focus.
  const way = await control.evaluate((element) =>
    document.activeElement.compareDocumentPosition(element) & 4 ? 'Tab' : 'Shift+Tab',
  );
  for (let stops = 0; stops < 120 && !(await isThere()); stops++) await keyboard.press(way);
  await expect(control).toBeFocused();
  await keys(control.page(), ...names);
}

const times = (count, key) => Array(count).fill(key);
const trainingRows = (page) =>
  page
    .getByRole('row', { name: /^Training/ })
    .getByRole('cell')
    .first();

test('every picture that answers the pointer has a way in for the keyboard', async ({ glassnet, page }) => {
  test.slow();
  await everyPage(glassnet, async (name) => {
    // A set of rules is chosen from the list of sizes, or by the slider of caution.
    const stages = page.locator('.panel:not(.sizes, .trade-off) .stage:has(canvas[class])');
    await expect(
      stages.filter({ hasNot: page.locator('[role=application], [type=range]') }),
      name,
    ).toHaveCount(0);
  });
});

test('a point is added and removed where the cursor stands', async ({ glassnet, page }) => {
  await glassnet.openAt('data=xor&size=4&noise=0&validation=0', 0);
  await use(glassnet.button('Skip to the controls'), 'Enter');
  await expect(glassnet.button('Train')).toBeFocused();
  // The axes run from −0.5 to 1.5, and a step is a twentieth of that.
  await use(cursor(page), 'ArrowRight', 'ArrowRight', 'Shift+ArrowUp', 'Enter');
  await expect(cursor(page)).toContainText('x₁ 0.7, x₂ 0.52');
  await expect(trainingRows(page)).toHaveText('5');
  await keys(page, ...times(4, 'ArrowRight'), ...times(4, 'ArrowUp'), 'Delete');
  await expect(trainingRows(page)).toHaveText('4');
  await use(glassnet.button('Decision regions as a table'), 'Enter');
  const points = page.getByRole('table', { name: 'Points' });
  await expect(points.getByRole('row', { name: '0.7 0.52 0 training' })).toBeVisible();
  await expect(points.getByRole('row', { name: '1 1 0 training' })).toHaveCount(0);
});

test('a curve is drawn', async ({ glassnet, page }) => {
  await glassnet.open('lesson=approximation');
  await use(glassnet.button('Clear'), 'Enter');
  await use(
    cursor(page),
    ...times(8, 'ArrowLeft'),
    'Enter',
    ...times(16, 'ArrowRight'),
    ...times(4, 'ArrowUp'),
    'l',
  );
  await use(glassnet.button('Train'), 'Enter');
  await expect(page.getByText('✓ Done')).toBeVisible();
});

test('the perceptron’s line is moved until it computes AND', async ({ glassnet, page }) => {
  await glassnet.openAt('lesson=perceptron&weights=-0.5,1,0', 0);
  // The line is upright. Its lower handle goes to (1.3, 0.4).
  await use(cursor(page), ...times(8, 'ArrowRight'), 'ArrowDown', 'Enter');
  await expect(page.getByText('✓ Done')).toBeVisible();
});

test('a weight is chosen and edited, and the focus is never lost', async ({ glassnet, page }) => {
  await glassnet.openAt('lesson=layers&scene=three', 0);
  await use(glassnet.button('Select a weight'), 'Enter');
  await expect(glassnet.list('Layer')).toBeFocused();
  await keys(page, 'End');
  await use(glassnet.list('From'), 'End');
  await expect(glassnet.field('Weight')).toHaveValue('0.0000');
  await use(glassnet.field('Weight'), '1', 'Enter');
  await expect(page.getByText('✓ Done')).toBeVisible();
  await use(glassnet.button('Deselect'), 'Enter');
  await expect(glassnet.button('Select a weight')).toBeFocused();
  await use(page.getByRole('link', { name: 'Next' }), 'Enter');
  await expect(page.getByRole('heading', { name: 'Can a network fit any curve?' })).toBeFocused();
});

test('a run is rewound', async ({ glassnet }) => {
  await glassnet.openAt('lesson=xor', 20);
  await use(glassnet.slider('Rewind'), ...times(3, 'ArrowLeft'));
  await expect(glassnet.readout('Epoch')).toHaveText('17');
});

test('a descent is started, the relief turned, and a cell of the map run', async ({ glassnet, page }) => {
  await glassnet.open('lesson=error-surface');
  // The weights run from −4 to 4.
  await use(cursor(page), 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect.poll(() => decodeURIComponent(page.url())).toContain('from=0.40,-0.80');
  await page.waitForTimeout(1000);
  await use(glassnet.slider('Turn'), 'Home', 'ArrowRight');
  await expect(glassnet.slider('Turn')).toHaveAttribute('aria-valuetext', '15°');

  await glassnet.open('lesson=momentum&scene=map');
  await use(page.getByRole('application', { name: 'the map' }), 'ArrowRight', 'ArrowDown');
  await expect(page.getByRole('application', { name: 'the map' })).toContainText('η');
  await page.waitForTimeout(100);
  const [, rate, momentum] = (await page.locator('.cursor b').textContent()).match(/η (\S+), α (\S+):/);
  await keys(page, 'Enter');
  await expect(glassnet.field('Value of η')).toHaveValue(rate);
  await expect(glassnet.field('Value of α')).toHaveValue(momentum);
});

test('a point is picked, a threshold moved and a size chosen', async ({ glassnet, page }) => {
  await glassnet.open('lesson=rules&data=and&size=4&noise=0&find=on');
  await use(cursor(page), ...times(4, 'ArrowRight'), ...times(6, 'ArrowUp'), 'Enter');
  const rules = page.getByRole('list', { name: 'Rules' });
  await expect(rules).toContainText('Holds: x₁ is 1, x₂ is 1.');
  await expect(cursor(page)).toContainText('x₁ 0.9, x₂ 1.1: 1');
  await keys(page, 'm');
  await expect(rules).toContainText('x₁ ≥ 0.9');
  await use(glassnet.list('Size'), 'Home');
  await expect(rules).toContainText('Always');
});

test('a file is reviewed, its date threshold typed as it is printed, and its rules exported', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('lesson=rules');
  const choosing = page.waitForEvent('filechooser');
  await use(page.getByLabel('Open data'), 'Space');
  await (await choosing).setFiles({ name: 'orders.csv', mimeType: 'text/csv', buffer: Buffer.from(ORDERS) });
  await expect(glassnet.button('Use this data')).toBeEnabled();
  await use(glassnet.button('Use this data'), 'Enter');
  await expect(page.getByText('The target is')).toBeVisible();
  await expect(page.getByLabel('Open data')).toBeFocused();
  await use(glassnet.button('Find rules'), 'Enter');
  const rule = page.getByRole('list', { name: 'Rules' }).getByRole('button').first();
  await use(rule, 'Enter');
  const threshold = page.getByRole('textbox', { name: 'Threshold of sent' });
  await expect(threshold).toHaveValue((await rule.textContent()).match(/2024-\d\d-\d\d/)[0]);
  await use(threshold, ...'31.1.24', 'Enter');
  await expect(glassnet.alert()).toContainText('31.1.24');
  await keys(page, 'Control+a', ...'2024-01-31', 'Enter');
  await expect(rule).toContainText('2024-01-31');
  await use(glassnet.button('Export'), 'Enter');
  const downloading = page.waitForEvent('download');
  await use(glassnet.button('SQL'), 'Enter');
  await downloading;
  await expect(glassnet.button('Export')).toBeFocused();
});
