import { expect, test } from './glassnet.js';

const rules = (page) => page.getByRole('list', { name: 'Rules' });
const rule = (page, number) =>
  rules(page)
    .getByRole('listitem')
    .nth(number - 1);

/** The four corners of AND, on axes from −0.5 to 1.5, whose one rule is x₁ ≥ 0.5 and x₂ ≥ 0.5. */
async function openGate(glassnet) {
  await glassnet.open('lesson=rules&data=and&size=4&noise=0&find=on');
  await expect(glassnet.readout('Training accuracy')).toHaveText('100%');
  await expect(glassnet.button('Cancel')).toHaveCount(0);
  const { x, y, width, height } = await glassnet.picture('box over').boundingBox();
  // Inside the margins for the axes' labels.
  return (across, up) => [
    x + 44 + ((across + 0.5) / 2) * (width - 58),
    y + 8 + ((1.5 - up) / 2) * (height - 40),
  ];
}

test('a point tells which rule decided it and why, and so does a typed case', async ({ glassnet, page }) => {
  const at = await openGate(glassnet);
  await page.mouse.click(...at(1, 1));
  await expect(rule(page, 1)).toContainText('Holds: x₁ is 1, x₂ is 1.');
  await expect(page.getByRole('group', { name: 'Case' })).toContainText(/Rule 1 answers\s+1, which is right/);
  await glassnet.type('x₂', 0.2);
  await expect(rule(page, 1)).toContainText('Fails: x₂ is 0.2.');
  await expect(page.getByRole('group', { name: 'Case' })).toContainText(
    /With no rule, the answer is\s+0 for the typed/,
  );

  // On one threshold and far inside the other, either answer is as likely.
  await glassnet.type('x₂', 0.5);
  await glassnet.slider('Uncertainty').fill('5');
  await expect(page.getByRole('group', { name: 'Case' })).toContainText(/50\.0%.*50\.0%/s);
});

test('a selected rule dims the other rows and lights its neuron', async ({ glassnet, page }) => {
  await openGate(glassnet);
  const pictures = () => Promise.all(['box over', 'Logical network'].map(glassnet.pixels));
  const before = await pictures();
  await rule(page, 1).getByRole('button').click();
  await expect
    .poll(async () => (await pictures()).map((now, at) => now === before[at]))
    .toEqual([false, false]);
});

test('a threshold can be typed or dragged and a condition removed, and the figures follow', async ({
  glassnet,
  page,
}) => {
  const at = await openGate(glassnet);
  await page.mouse.move(...at(0.5, 1.2));
  await page.mouse.down();
  await page.mouse.move(...at(-0.2, 1.2), { steps: 5 });
  await expect(rule(page, 1)).toContainText(/x₁ ≥ -0\.\d{1,3} and/);
  await page.mouse.up();
  await expect(glassnet.readout('Training accuracy')).toHaveText('75.0%');
  await expect(glassnet.readout('Cross-validated')).toHaveText('–');
  await expect(page.getByText('measured on the training rows')).toBeVisible();

  await glassnet.type('Threshold of x₁ ≥', 1);
  await expect(glassnet.readout('Training accuracy')).toHaveText('100%');
  await glassnet.press('Remove x₂ ≥ 0.5');
  await expect(rule(page, 1)).toContainText(/If x₁ ≥ 1 then.*2 rows, 1 wrong/s);

  // The edited rules outlast another search.
  await glassnet.type('Seed', 2);
  await glassnet.press('Find rules');
  await expect(glassnet.readout('Conditions')).toHaveText('2');
  await glassnet.list('Size').selectOption('1 condition, 75.0% (your own)');
  await expect(rule(page, 1)).toContainText('If x₁ ≥ 1 then');

  // Editing the learned set again displaces them, but not for good.
  await glassnet.list('Size').selectOption('2 conditions, 100% (recommended)');
  await rule(page, 1).getByRole('button').click();
  await glassnet.press('Remove x₁ ≥ 0.5');
  await expect(rule(page, 1)).toContainText('If x₂ ≥ 0.5 then');
  await glassnet.press('Undo');
  await expect(rule(page, 1)).toContainText('If x₁ ≥ 1 then');
});

test('the plot turns to the columns of a selected rule', async ({ glassnet, page }) => {
  await glassnet.open('lesson=rules&data=penguins&rules=1:2:2/lt/40,3/ge/16;3:2:4/ge/207,5/ge/4000;else:2');
  await expect(glassnet.list('Across').locator(':checked')).toHaveText(/bill length/);
  await rule(page, 2).getByRole('button').click();
  await expect(glassnet.list('Across').locator(':checked')).toHaveText(/flipper length/);
});

test('weighing a class raises its recall, and caution leaves rows unanswered', async ({ glassnet, page }) => {
  await glassnet.open('lesson=rules&data=moons&noise=0.3&find=on');
  const recallOfB = async () => Number.parseFloat(await page.locator('.recall').nth(1).textContent());
  await expect(glassnet.readout('Ordinary MLP')).toHaveText(/\d/);
  const [recall, accuracy] = [await recallOfB(), await glassnet.number('Cross-validated')];
  await expect(glassnet.readout('Guessing')).toHaveText('50.0%');

  await glassnet.slider('Caution').fill('3');
  await expect(rules(page)).toContainText(/Otherwise\s+no answer/);
  await expect.poll(() => glassnet.number('Cross-validated')).toBeGreaterThan(accuracy + 3);
  expect(await glassnet.number('No answer')).toBeGreaterThan(10);

  await glassnet.slider('Caution').fill('0');
  await glassnet.type('Weight of B', 10);
  await expect.poll(recallOfB).toBeGreaterThan(Math.max(recall + 3, 93));
});

test('the search shows its network and its progress, and can be cancelled', async ({ glassnet, page }) => {
  await glassnet.open('lesson=rules&data=spiral&size=2000&noise=0.1&sums=on');
  await glassnet.press('Find rules');
  await expect(glassnet.picture('Logical network')).toBeVisible();
  await glassnet.press('Cancel');
  const share = () => page.getByRole('progressbar').evaluate((bar) => bar.value);
  await page.waitForTimeout(300);
  const stoppedAt = await share();
  await page.waitForTimeout(300);
  expect(await share()).toBe(stoppedAt);
  await glassnet.press('Go on');
  await expect(rules(page)).toContainText('Otherwise');
  await glassnet.slider('Replay').fill('0');
  await expect(glassnet.picture(/Logical network of \d+ L-units and 1 R-unit/)).toBeVisible();
});

test('sums are offered where plain rules fall short, for the columns of one kind', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('lesson=rules&data=diagonal&size=200&find=on');
  await glassnet.press('Use sums');
  await expect(rule(page, 1)).toContainText('x₁ + x₂');
  await glassnet.list('Kind of x₂').selectOption('alone');
  await expect(rule(page, 2)).toContainText('Else if');
  await expect(rules(page)).not.toContainText('+');
});

test('an equivalent set can be taken in place of the chosen one', async ({ glassnet, page }) => {
  await glassnet.open('lesson=rules&find=on&view=equivalents');
  await expect(rules(page)).toContainText('setosa');
  const before = await rules(page).textContent();
  await glassnet.press('Use set 1');
  await expect(rules(page)).not.toHaveText(before);
  expect(await glassnet.number('Training accuracy')).toBeGreaterThan(96);
});

for (const [data, words, accuracy] of [
  ['mushroom', 'odor', 100],
  ['monks-1', 'jacket', 100],
  ['monks-2', 'at least', 100],
  ['monks-3', 'jacket', 100],
  ['wisconsin', 'malignant', 94],
  ['penguins', 'mm', 96],
]) {
  test(`${data} gives rules in its own words`, async ({ glassnet, page }) => {
    await glassnet.open(`lesson=rules&data=${data}&find=on`);
    await expect(rules(page)).toContainText(words);
    expect(await glassnet.number('Training accuracy')).toBeGreaterThanOrEqual(accuracy);
    await glassnet.press('Try a case');
    await expect(rules(page)).toContainText(/Holds: |No rule holds/);
    await expect(page.locator('.credit')).toContainText(/\d{4}/);
  });
}

test('an option that the schedule does not use shows no value, and keeps the one it had', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('lesson=rules&unit-update=alopex');
  await page.getByText('Method').click();
  await expect(glassnet.list('Update')).toHaveText('not used');
  await expect(page.getByRole('checkbox', { name: 'L-units' })).toBeChecked({ indeterminate: true });
  await glassnet.list('Schedule').selectOption('slides');
  await expect(glassnet.list('Update')).toHaveValue('alopex');
  await expect(page.getByRole('checkbox', { name: 'L-units' })).toBeChecked();
});
