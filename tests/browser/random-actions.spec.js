// Seeded random use. ACTION_SEED names one seed to repeat; the worker's timing may still vary its path.
import { frames, IS_FULL } from './every-page.js';
import { expect, test } from './glassnet.js';
import { randomAction, seeded } from './random-actions.js';

const SEEDS =
  process.env.ACTION_SEED?.split(',').map(Number) ?? (IS_FULL ? [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] : [1]);
const ACTIONS = 300;
const ACTIONS_BETWEEN_CHECKS = 30;
const HANG_MS = 30_000;
const NONSENSE =
  /NaN|Infinity|undefined|\[object|unreachable|JsValue|recursive use|null pointer|Cannot read|not a function/;

/** Runs in the page. Text on a canvas is otherwise out of sight. */
function noteCanvasTexts() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.canvasTexts = new Set();
  CanvasRenderingContext2D.prototype.fillText = function (...values) {
    window.canvasTexts.add(values[0]);
    fillText.apply(this, values);
  };
}

/** Runs in the page. All that it says, once the next frame is drawn. */
async function words() {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const labels = [...document.querySelectorAll('[aria-label]')].map(({ ariaLabel }) => ariaLabel);
  const all = [document.body.textContent, location.hash, ...labels, ...window.canvasTexts].join(' ');
  window.canvasTexts.clear();
  return all;
}

/** Runs in the page. */
function pictures() {
  const shown = [...document.querySelectorAll('canvas')].filter((canvas) => canvas.checkVisibility());
  const hash = (text) => [...text].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0);
  return shown.map((canvas) => `${canvas.ariaLabel} ${hash(canvas.toDataURL())}`);
}

/** Runs in the page. What its link must bring back. */
function results() {
  const parts =
    '.readout:has(output), .tables .score, [aria-label=Rules] li > button, .equations li > :first-child';
  const texts = [...document.querySelectorAll(parts)].map((part) =>
    part.textContent.replace(/\s+/g, ' ').trim(),
  );
  // These come from long searches, which the reader may have cancelled.
  return texts.filter((text) => !/^(Cross-validated|Ordinary MLP|Guessing)/.test(text));
}

/** Closes what is open, stops what is running, and waits until nothing moves. */
async function settle(page) {
  await page.mouse.move(0, 0);
  let last;
  const isStill = async () => {
    const isBusy = await page.evaluate(() => {
      document.querySelector('dialog')?.close();
      document.querySelector(':popover-open')?.hidePopover();
      const stops = [...document.querySelectorAll('button')].filter(({ textContent }) =>
        /^(Pause|Cancel|Leave)$/.test(textContent.trim()),
      );
      for (const button of stops) button.click();
      return stops.length > 0;
    });
    const [before, now] = [last, String([await page.evaluate(pictures), await page.evaluate(results)])];
    last = now;
    return !isBusy && now === before;
  };
  await expect.poll(isStill, { message: 'the page comes to rest', intervals: [350] }).toBe(true);
}

/** A change of theme paints every canvas again. */
async function expectFreshPictures(page) {
  await settle(page);
  const before = await page.evaluate(pictures);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await frames(page);
  }
  expect(await page.evaluate(pictures), 'the pictures, painted again').toEqual(before);
}

async function expectLinkToAgree(glassnet, other) {
  const { page } = glassnet;
  // A link never holds the user's data, and rules that were cancelled would be found.
  if (page.url().includes('data=own') || (await glassnet.button('Go on').count())) return;
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await glassnet.button('Copy link').dispatchEvent('click');
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain('#');
  const link = await copied();
  await other.goto('about:blank');
  await other.goto(link);
  const both = async () => [await other.evaluate(results), await page.evaluate(results)];
  await expect(async () => {
    const [afresh, here] = await both();
    expect(afresh, link).toEqual(here);
  }).toPass({ timeout: 2 * HANG_MS, intervals: [250] });
  await other.goto('about:blank');
}

for (const seed of SEEDS) {
  test(`random use from seed ${seed} meets no error, NaN, hang or stale picture`, async ({
    glassnet,
    page,
    browser,
  }) => {
    test.setTimeout(600_000);
    const [random, done, other] = [seeded(seed), [], await browser.newPage()];
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('dialog', (dialog) => dialog.accept());
    await page.addInitScript(noteCanvasTexts);
    await glassnet.open();
    const act = async () => {
      done.push(await randomAction(random)(page, random, glassnet));
      expect(
        (await page.evaluate(words)).match(new RegExp(`.{0,60}(${NONSENSE.source}).{0,60}`))?.[0],
      ).toBeUndefined();
      expect(errors).toEqual([]);
    };
    try {
      while (done.length < ACTIONS) {
        await test.step('an action', act, { timeout: HANG_MS });
        if (done.length % ACTIONS_BETWEEN_CHECKS) continue;
        await expectFreshPictures(page);
        await expectLinkToAgree(glassnet, other);
      }
    } catch (error) {
      error.message += `\nAt ${page.url()}, after ${done.length} actions, of which the last were:\n${done.slice(-12).join('\n')}`;
      throw error;
    } finally {
      await other.close();
    }
    await glassnet.openAt('data=xor&rate=0.1', 100);
  });
}
