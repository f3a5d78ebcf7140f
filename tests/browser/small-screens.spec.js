// A phone 360 pixels wide, and a laptop at 200% zoom.
import { drawn, everyOverlay, everyPage, PHONE } from './every-page.js';
import { expect, test } from './glassnet.js';

/** Runs in the page. What reaches out of the window, is cut off, or is too small to press or read. */
function faults(width) {
  const name = (element) =>
    element.ariaLabel ?? `${element.tagName} ${element.textContent.trim().slice(0, 30)}`;
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowX);
  const isInScroller = ({ parentElement: above }) => above && (scrolls(above) || isInScroller(above));
  const all = [...document.querySelectorAll('body *:not(.unseen, .skip, math *, svg *, option)')].filter(
    (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
  );
  const found = all.flatMap((element) => {
    const box = element.getBoundingClientRect();
    const target = (element.closest('label') ?? element).getBoundingClientRect();
    const isBox = element.matches(
      'button:not(.tool), summary, .top, .bar, .extras, .panel, .readout, .control, article, dialog',
    );
    return Object.entries({
      'is outside': (box.left < -1 || box.right > width + 1) && !isInScroller(element),
      'is cut off': isBox && element.scrollWidth > element.clientWidth + 1,
      'is too small':
        element.matches('button, a, select, input, summary') && Math.min(target.width, target.height) < 24,
      'is squeezed': element.matches('canvas') && Math.min(box.width, box.height) < 100,
    }).flatMap(([fault, holds]) => (holds ? `${name(element)} ${fault}` : []));
  });
  return document.documentElement.scrollWidth > width ? ['The page scrolls sideways', ...found] : found;
}

const SCREENS = {
  'a phone': PHONE,
  '200% zoom': { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);
    test.slow();
    const fits = (page) => async (name) =>
      expect.soft(await page.evaluate(faults, options.viewport.width), name).toEqual([]);

    test('holds every page', ({ glassnet, page }) => everyPage(glassnet, fits(page)));
    test('holds every menu, dialog and editor', ({ glassnet, page }) => everyOverlay(glassnet, fits(page)));
    test('holds an embed and a presentation', async ({ glassnet, page }) => {
      for (const display of ['embed', 'present']) {
        await page.goto(`./#lesson=xor&${display}=on`);
        await glassnet.rest();
        await fits(page)(display);
        await expect(page.getByRole('list', { name: 'Keys' })).toHaveCount(0);
      }
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the data, Train and the decision regions are on the first screen', async ({ glassnet }) => {
    await glassnet.open();
    for (const part of [
      glassnet.list('Data set'),
      glassnet.button('Train'),
      glassnet.picture('Decision regions'),
    ])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });

  test('long names of columns, categories and classes stay inside the page', async ({ glassnet, page }) => {
    const long = (name) =>
      `${name}_of_the_last_order_that_the_customer_placed_in_the_shop_or_on_the_telephone`;
    const rows = Array.from({ length: 60 }, (_, row) => [
      row % 20,
      [long('van'), 'bike', 'post'][row % 3],
      row % 7,
      row % 20 < 9 && row % 3 ? long('loss') : 'fine',
    ]);
    const fits = async (name) => {
      await drawn(page);
      expect.soft(await page.evaluate(faults, 360), name).toEqual([]);
    };
    await glassnet.open('lesson=rules');
    await glassnet.drop('orders.csv', [['weight', 'carrier', 'day', 'fate'].map(long), ...rows].join('\n'));
    await expect(page.getByRole('table', { name: 'Columns' })).toBeVisible();
    await fits('the dialog');
    await glassnet.press('Use this data');
    await expect(page.getByText('The target is')).toBeVisible();
    await glassnet.press('Find rules');
    await glassnet.press('Try a case');
    await page.getByRole('list', { name: 'Rules' }).getByRole('button').first().click();
    await expect(page.getByRole('button', { name: /^Remove weight/ })).toBeVisible();
    await fits('a rule and a case');

    await glassnet.open('lesson=playground&data=own');
    await glassnet.press('Select a weight');
    await fits('the network');
    for (const view of ['Hidden space', 'Signals', 'Error surface']) {
      await glassnet.list('View').selectOption({ label: view });
      await fits(view);
    }
  });

  test('a lesson’s own sliders stay in reach of its pictures', async ({ glassnet }) => {
    await glassnet.open('lesson=constrained-cost');
    await glassnet.picture('Error curves').evaluate((canvas) => canvas.scrollIntoView());
    for (const name of ['Learning rate', 'Momentum', 'Squared weights', 'Three wells', 'Output slope'])
      await expect(glassnet.slider(name)).toBeInViewport({ ratio: 0.99 });
  });
});

test('at 200% zoom the bar scrolls away, and leaves the window to a picture', async ({ glassnet, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await glassnet.open();
  await glassnet.picture('Decision regions').evaluate((canvas) => canvas.scrollIntoView());
  await expect(glassnet.picture('Decision regions')).toBeInViewport({ ratio: 0.99 });
  await expect(glassnet.button('Train')).not.toBeInViewport();
});
