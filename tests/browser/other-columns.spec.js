// What becomes of rules, links and saved work when the choice of columns changes.
import { expect, test } from './glassnet.js';
import { expectSaved, goTo, savedWork } from './keeping.js';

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

test('edited rules outlive a column while a learned set is on show', async ({ glassnet }) => {
  const rules = await findAndEdit(glassnet);
  await glassnet.list('Size').selectOption({ index: 0 });
  await expect(rules).toContainText('Always');
  await leaveOut(glassnet, 'ward', '2 inputs');
  await expect(rules).toContainText('dose < 3');
  await expect(glassnet.readout('Training accuracy')).toHaveText('80.0%');
});

test.describe('with the columns changed in the playground', () => {
  async function editAndLeave(glassnet) {
    const rules = await findAndEdit(glassnet);
    await goTo(glassnet.page, 'Playground');
    await glassnet.list('Data set').selectOption('own');
    return rules;
  }

  for (const reloads of [false, true]) {
    test(`edited rules live on${reloads ? ', over a reload too' : ''}`, async ({ glassnet, page }) => {
      const rules = await editAndLeave(glassnet);
      await leaveOut(glassnet, 'ward', '2 inputs');
      // The dose is now the first column.
      await expectSaved(page, ':1/lt/3');
      await leaveOut(glassnet, 'day', '1 input');
      await glassnet.rest();
      if (reloads) await page.reload();
      await goTo(page, 'Rules');
      await expect(page.getByText('1 input. The target is')).toBeVisible();
      await expect(rules).toContainText('dose < 3');
      await expect(glassnet.readout('Training accuracy')).toHaveText('80.0%');
    });
  }

  test('rules that lose their column are said to be saved, and are', async ({ glassnet, page }) => {
    const rules = await editAndLeave(glassnet);
    await leaveOut(glassnet, 'dose', '2 inputs');
    await expect(page.getByText('Your own rules were for the last data')).toBeVisible();
    await glassnet.press('File');
    await savedWork(page).filter({ hasText: '1 edited rule' }).first().getByRole('button').first().click();
    await expect(rules).toContainText('dose < 3');
  });

  test('rules from before a reload are said to be saved', async ({ glassnet, page }) => {
    await editAndLeave(glassnet);
    await expectSaved(page, 'lesson=playground');
    await glassnet.rest();
    await page.reload();
    await leaveOut(glassnet, 'ward', '2 inputs');
    await goTo(page, 'Rules');
    await expect(page.getByText('Your own rules were for the last data')).toBeVisible();
  });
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
