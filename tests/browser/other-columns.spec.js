// What becomes of rules, links and saved work when the choice of columns changes.
import { expect, test } from './glassnet.js';
import { savedWork } from './keeping.js';

const ROWS = Array.from(
  { length: 40 },
  (_, row) => `${row % 3},${row % 20},${row % 7},${row % 20 < 7 ? 'ill' : 'cured'}`,
);

async function findAndEdit(glassnet) {
  const rules = glassnet.page.getByRole('list', { name: 'Rules' });
  await glassnet.open('lesson=rules');
  await glassnet.drop('doses.csv', ['ward,dose,day,outcome', ...ROWS].join('\n'));
  await glassnet.press('Use this data');
  await expect(glassnet.page.getByText('3 inputs')).toBeVisible();
  await glassnet.press('Find rules');
  await rules.getByRole('button', { name: /If dose/ }).click();
  await glassnet.type('Threshold of dose <', 3);
  await expect(rules).toContainText('dose < 3');
  return rules;
}

async function leaveOut(glassnet, column, inputsLeft) {
  await glassnet.press('Review columns');
  await glassnet.list(`Use of ${column}`).selectOption('ignored');
  await expect(glassnet.page.getByRole('dialog')).toContainText(inputsLeft);
  await glassnet.press('Use this data');
  await expect(glassnet.page.getByText(`${inputsLeft}. The target is`)).toBeVisible();
}

test('edited rules outlive a column that they do not use, but not one that they do', async ({
  glassnet,
  page,
}) => {
  const rules = await findAndEdit(glassnet);
  await leaveOut(glassnet, 'ward', '2 inputs');
  await page.waitForTimeout(500);
  await expect(rules).toContainText('dose < 3');
  // Doses 3 to 6 of the 20 are answered wrongly.
  expect(await glassnet.number('Training accuracy')).toBe(80);

  await leaveOut(glassnet, 'dose', '1 input');
  await expect(page.getByText('Your own rules were for the last data')).toBeVisible();
  await expect(rules).toHaveCount(0);
});

test('a link for more inputs says so, and an early link says what to check', async ({ glassnet, page }) => {
  await findAndEdit(glassnet);
  const link = await glassnet.copiedLink();
  await leaveOut(glassnet, 'ward', '2 inputs');
  await page.goto(link);
  await expect(glassnet.alert()).toContainText('the number of inputs was 3 and here is 2');
  await page.goto(link.replace(/(table=[\da-f]+)\w+/, '$1'));
  await expect(glassnet.alert()).toContainText('Check the file, the target');
});

test('saved work is told apart by its settings', async ({ glassnet, page }) => {
  await glassnet.openAt('data=xor&hidden=3,2', 5);
  await glassnet.openAt('data=xor&rate=0.25', 6);
  await expect(page.getByText('It opened in place of your last run')).toBeVisible();
  await glassnet.press('File');
  await expect(savedWork(page)).toContainText([/6 epochs.*rate 0\.25/, /5 epochs.*hidden 3,2/]);
});
