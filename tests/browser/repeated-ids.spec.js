// Rows that share an ID are held out together, unless the user or a link says otherwise.
import { expect, test } from './glassnet.js';
import { choose } from './keeping.js';

const VISITS = `patient id,dose,ward,outcome\n${Array.from(
  { length: 90 },
  (_, row) => `${row % 30},${row}.5,${row % 4},${row < 40 ? 'cured' : 'ill'}`,
).join('\n')}`;

test('repeated IDs keep rows together, through other corrections', async ({ glassnet, page }) => {
  await glassnet.open('lesson=rules');
  await choose(page, 'visits.csv', VISITS);
  await expect(glassnet.list('Use of patient id')).toHaveValue('group');
  await glassnet.list('Use of ward').selectOption('Left out');
  await expect(page.getByRole('dialog')).toContainText('90 rows, 1 input');
  await glassnet.press('Use this data');
  await glassnet.press('Find rules');
  await expect(page.getByText('Rows of one patient id stay in one fold.')).toBeVisible();
});

test('a link that was made without the group opens without it', async ({ glassnet, page }) => {
  await glassnet.open();
  await choose(page, 'visits.csv', VISITS);
  await glassnet.list('Use of patient id').selectOption('Left out');
  await expect(page.getByRole('dialog')).not.toContainText('held out together');
  await glassnet.press('Use this data');
  await expect(glassnet.button('Review columns')).toBeVisible();
  await glassnet.press('Step');
  await expect.poll(() => glassnet.number('Epoch')).toBe(1);
  const [link, error] = [await glassnet.copiedLink(), await glassnet.number('Training error')];

  await page.goto('about:blank');
  await page.goto(link);
  await expect(glassnet.alert()).toContainText('Open the file');
  await choose(page, 'visits.csv', VISITS);
  await expect(glassnet.list('Use of patient id')).toHaveValue('identifier');
  await glassnet.press('Use this data');
  await expect.poll(() => glassnet.number('Epoch')).toBe(1);
  expect(await glassnet.number('Training error')).toBe(error);
});
