// The limits in docs/limits.md that the page itself sets, each at its value and one past it.
import { deflateSync } from 'node:zlib';
import { expect, test } from './glassnet.js';

/** Opens a file of this text, filled up to `size` bytes with line ends. */
function openPadded(page, name, text, size) {
  return page.getByLabel('Open data').evaluate(
    (input, [name, text, size]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text, new Uint8Array(size - text.length).fill(10)], name));
      Object.assign(input, { files: transfer.files }).dispatchEvent(new Event('change'));
    },
    [name, text, size],
  );
}

const project = (pages) =>
  JSON.stringify({
    format: 'glassnet-project',
    version: 1,
    pages: Array(pages).fill({ link: '#v=1&lesson=playground&data=xor&epoch=3' }),
  });

test('a table may have 50 MB', async ({ glassnet, page }) => {
  const table = `x,y\n${'1,a\n2,b\n'.repeat(200)}`;
  await glassnet.open();
  await openPadded(page, 'over.csv', table, (50 << 20) + 1);
  await expect(glassnet.alert()).toContainText('larger than 50 MB');
  await openPadded(page, 'full.csv', table, 50 << 20);
  await expect(page.getByRole('dialog')).toContainText('400 rows');
});

test('a project may have 100 MB and 32 pages', async ({ glassnet, page }) => {
  await glassnet.open();
  await openPadded(page, 'large.glassnet.json', project(1), (100 << 20) + 1);
  await expect(glassnet.alert()).toContainText('larger than 100 MB');
  await openPadded(page, 'long.glassnet.json', project(33), 10_000);
  await expect(glassnet.alert()).toContainText('1 to 32 pages');
  await openPadded(page, 'full.glassnet.json', project(32), 100 << 20);
  await expect.poll(() => glassnet.number('Epoch')).toBe(3);
});

test('a link may unpack to 1 MB', async ({ glassnet, page }) => {
  const link = (size) =>
    `v=1&data=xor&epoch=2&packed=${deflateSync('\n\n1:rate:0.25'.padEnd(size, '0')).toString('base64url')}`;
  await glassnet.open(link(1 << 20));
  await expect(glassnet.field('Value of η')).toHaveValue('0.25');
  await expect(glassnet.alert()).toHaveCount(0);
  await page.goto('about:blank');
  await glassnet.open(link((1 << 20) + 1));
  await expect(glassnet.alert()).toContainText('left out');
});

test('the page takes 1,000 conditions', async ({ glassnet, page }) => {
  const link = (count) =>
    `lesson=rules&data=moons&rules=2:1:${Array.from({ length: count }, (_, at) => `1/lt/${-at}`)};else:1`;
  // A rule that needs only some of its tests counts one more.
  await glassnet.open(link(999));
  await expect(glassnet.readout('Conditions')).toHaveText('1,000');
  await page.goto('about:blank');
  await glassnet.open(link(1000));
  await expect(glassnet.alert()).toContainText('at most 1000 conditions');
});
