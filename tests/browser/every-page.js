// Walks every page of the site, for checks that must hold on them all.
import { expect } from './glassnet.js';

export const IS_FULL = Boolean(process.env.FULL_CHECKS);
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** A table with a date, a category, a gap and an ID. Rows from March on are late. */
export const ORDERS = [
  'id,sent,weight (kg),carrier,outcome',
  ...Array.from({ length: 48 }, (_, row) => {
    const sent = new Date(Date.UTC(2024, 0, 1 + 3 * row)).toJSON().slice(0, 10);
    const weight = row === 5 ? 'NA' : 1 + ((row * 7) % 11);
    return [`K${1000 + row}`, sent, weight, ['post', 'van', 'bike'][row % 3], row < 20 ? 'on time' : 'late'];
  }),
].join('\n');

export const frames = (page) =>
  page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));

/** Waits until every picture has something to show. */
export async function drawn(page) {
  await frames(page);
  await expect(page.locator('.panel').first()).toBeVisible();
  await expect(page.locator('.waiting, .slot:not(:has(.panel))')).toHaveCount(0);
  if (page.url().includes('find=on')) await expect(page.getByRole('list', { name: 'Rules' })).toBeVisible();
  await frames(page);
}

/** Calls `visit` with the name of each page. With `inDepth`, also of each of its scenes and views. */
export async function everyPage(glassnet, visit, { inDepth = IS_FULL, keys = '' } = {}) {
  const { page } = glassnet;
  await glassnet.open('lesson=xor');
  const addresses = await page.locator('.top nav a').evaluateAll((links) => links.map(({ hash }) => hash));
  expect(addresses.length).toBeGreaterThanOrEqual(20);
  for (const address of addresses) {
    const lesson = new URLSearchParams(address.slice(1)).get('lesson');
    await page.goto(`./#lesson=${lesson}${lesson === 'rules' ? '&find=on' : ''}${keys}`);
    await expect(page.locator(`main.${lesson}`)).toBeVisible();
    const show = async (name) => {
      await drawn(page);
      if (await page.locator('.rule-list').count()) await expect(page.getByText('Otherwise')).toBeVisible();
      await expect(page.locator('.trade-off > .placeholder')).toHaveCount(0);
      await visit(name);
    };
    await show(lesson);
    if (!inDepth) continue;
    for (const scene of (await page.locator('.scenes button').allTextContents()).slice(1)) {
      await glassnet.press(scene);
      await show(`${lesson}, ${scene}`);
    }
    for (const view of (await glassnet.list('View').locator('option').allTextContents()).slice(1)) {
      await glassnet.list('View').selectOption({ label: view });
      await show(`${lesson}, ${view}`);
    }
  }
}

/** Calls `visit` with each menu, dialog, editor and message open in turn. */
export async function everyOverlay(glassnet, visit) {
  const { page } = glassnet;
  const show = async (name, sign) => {
    await expect(sign).toBeVisible();
    await frames(page);
    await visit(name);
  };
  await glassnet.openAt('data=iris&hidden=40', 5);
  await glassnet.press('Select a weight');
  await glassnet.press('Error as a table');
  for (const group of await page.locator('details:not([open]) summary').elementHandles()) await group.click();
  await glassnet.press('Reset');
  await show('a weight, a table, every setting and a notice', glassnet.button('Undo'));
  for (const [menu, sign] of [
    ['Lessons', page.getByRole('link', { name: 'Aggregation' })],
    ['File', page.getByRole('heading', { name: 'Saved work' })],
    ['Export', glassnet.button('ONNX')],
  ]) {
    await glassnet.press(menu);
    await show(menu, sign);
    await page.keyboard.press('Escape');
  }
  await glassnet.open('lesson=rules&rate=abc');
  await show('a problem, and no rules yet', glassnet.alert());
  await glassnet.drop('short.csv', 'a,b,c\n1,2,x\n3,y\n');
  await show('a file with a problem', page.getByRole('dialog').getByRole('alert'));
  await glassnet.press('Cancel');
  await glassnet.drop('orders.csv', ORDERS);
  await show('a file', page.getByRole('table', { name: 'Columns' }));
  await glassnet.press('Use this data');
  await expect(page.getByText('The target is')).toBeVisible();
  await glassnet.press('Find rules');
  await glassnet.press('Try a case');
  await page.getByRole('list', { name: 'Rules' }).getByRole('button').first().click();
  await show('a rule and a case being edited', page.getByRole('button', { name: /^Remove sent/ }));
}
