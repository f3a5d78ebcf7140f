// The page for those who cannot see it, its colours or its motion.
import { everyPage } from './every-page.js';
import { expect, test } from './glassnet.js';

const cells = (page, name) =>
  page
    .getByRole('table', { name })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

test('every canvas gives way to a table with numbers in it', async ({ glassnet, page }) => {
  test.slow();
  await everyPage(glassnet, async (name) => {
    const toggles = page.getByRole('button', { name: 'as a table' });
    const toggleAll = () => toggles.evaluateAll((buttons) => buttons.map((button) => button.click()));
    await toggleAll();
    await expect(page.locator('canvas:visible'), name).toHaveCount(0);
    const filled = page.locator('.listing').filter({ has: page.locator('tbody'), hasText: /\d/ });
    await expect(filled, name).toHaveCount(await toggles.count());
    await expect(page.locator('main'), name).not.toContainText(/NaN|Infinity|undefined/);
    await toggleAll();
    await expect(page.locator('.listing')).toHaveCount(0);
  });
});

test('the tables of the hand-made XOR hold its weights and its answers', async ({ glassnet, page }) => {
  await glassnet.openAt('lesson=xor&scene=by-hand', 0);
  await glassnet.press('Network as a table');
  await glassnet.press('Decision regions as a table');
  await expect(page.getByRole('table')).toHaveCount(3);
  const weights = (await cells(page, 'Weights')).map((row) => Number(row[3].replace('−', '-')));
  expect(weights).toEqual([-0.5, 1, 1, -1.5, 1, 1, -0.5, 1, -1]);
  // Seven cells each way span −0.5 to 1.5, and the answer is 1 where 0.5 < x₁ + x₂ < 1.5.
  const at = (cell) => -0.5 + ((cell + 0.5) * 2) / 7;
  const answers = await cells(page, 'Answers');
  expect(answers).toHaveLength(7);
  for (const [row, [, ...given]] of answers.entries()) {
    expect(given).toEqual(
      given.map((_, column) => String(Number(Math.abs(at(column) + at(6 - row) - 1) < 0.5))),
    );
  }
});

test('the table of the error keeps up with the run', async ({ glassnet, page }) => {
  await glassnet.openAt('lesson=xor', 40);
  await glassnet.press('Error as a table');
  await glassnet.press('Step');
  await expect.poll(async () => (await cells(page, 'mean error')).at(-1)?.[0]).toBe('41');
  expect(Number((await cells(page, 'mean error')).at(-1)[1])).toBeCloseTo(
    await glassnet.number('Training error'),
    3,
  );
});

/** Collects whatever a screen reader would be told from now on. */
function listen(page) {
  return page.evaluateHandle(() => {
    const heard = [];
    new MutationObserver((changes) => {
      const LIVE = '[aria-live], [role=status], [role=alert], output';
      const regions = new Set(
        changes.map(({ target }) => (target.closest ? target : target.parentElement)?.closest(LIVE)),
      );
      for (const region of regions)
        if (region && region.ariaLive !== 'off') heard.push(region.textContent.trim());
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return heard;
  });
}

test('nothing is announced while it trains, and the result once on pause', async ({ glassnet, page }) => {
  await glassnet.openAt('data=moons&validation=0', 0);
  const heard = await listen(page);
  await glassnet.press('Train');
  await expect.poll(() => glassnet.number('Epoch')).toBeGreaterThan(40);
  expect(await heard.jsonValue()).toEqual([]);
  await glassnet.press('Pause');
  await expect.poll(() => heard.jsonValue()).not.toEqual([]);
  await page.waitForTimeout(800);
  const [epoch, error, right] = await page.locator('.readout output').allTextContents();
  expect(await heard.jsonValue()).toEqual([`After ${epoch} epochs: error ${error}, ${right} right.`]);
});

test('a notice that stays on does not silence a result', async ({ glassnet, page }) => {
  await glassnet.openAt('lesson=xor&rate=abc', 20);
  await glassnet.slider('Rewind').press('ArrowLeft');
  await expect(glassnet.alert()).toBeVisible();
  await expect(page.locator('[aria-live=polite]')).toContainText('After 19 epochs');
});

test('a stop is announced once, and so are the rules', async ({ glassnet, page }) => {
  await glassnet.openAt('data=moons&max-epochs=10', 0);
  let heard = await listen(page);
  await glassnet.press('Train');
  await expect(glassnet.readout('Epoch')).toHaveText('10');
  await page.waitForTimeout(1000);
  expect(await heard.jsonValue()).toEqual([expect.stringContaining('10')]);

  await glassnet.open('lesson=rules');
  await expect(glassnet.button('Find rules')).toBeVisible();
  heard = await listen(page);
  await glassnet.press('Find rules');
  await expect(glassnet.readout('Cross-validated')).toHaveText(/%/);
  await page.waitForTimeout(1000);
  expect(await heard.jsonValue()).toEqual(['2 rules with 3 conditions, 98.0% right in training.']);
});

/** Notes on each canvas the texts that it shows. */
function noteTexts() {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, reset } = prototype;
  prototype.reset = function () {
    this.canvas.texts = [];
    reset.call(this);
  };
  prototype.fillText = function (...values) {
    this.canvas.texts?.push(values[0]);
    fillText.apply(this, values);
  };
}

test('regions are named, and a negative weight is dashed', async ({ glassnet, page }) => {
  await page.addInitScript(noteTexts);
  await glassnet.openAt('data=iris', 100);
  const texts = await glassnet.picture('Decision regions').evaluate((canvas) => canvas.texts);
  expect(texts).toEqual(expect.arrayContaining(['setosa', 'versicolor', 'virginica']));

  // With one input and no hidden layer, the only edge runs level through the middle.
  const gaps = async (weight) => {
    await glassnet.openAt(`data=sine&hidden=none&weights=0,${weight}`, 0);
    return glassnet.picture('Network of').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(canvas.width / 2 - 30, canvas.height / 2, 60, 1);
      return data.filter((level, at) => at % 4 === 3 && level === 0).length;
    });
  };
  expect(await gaps(3)).toBe(0);
  expect(await gaps(-3)).toBeGreaterThan(10);
});

for (const [reducedMotion, moves] of [
  ['reduce', false],
  ['no-preference', true],
]) {
  test(`with ${reducedMotion} as the wish on motion, a descent ${moves ? 'unfolds' : 'appears whole'}`, async ({
    glassnet,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await glassnet.open('lesson=error-surface&scene=hidden');
    await expect(page.getByText('after 300 steps')).toBeVisible();
    const pictures = await glassnet.picture('Contours').evaluate(async (canvas) => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      canvas.dispatchEvent(
        new MouseEvent('click', { clientX: left + 0.9 * width, clientY: top + 0.1 * height }),
      );
      const seen = new Set();
      for (let frame = 0; frame < 30; frame++) {
        await new Promise(requestAnimationFrame);
        seen.add(canvas.toDataURL());
      }
      return seen.size;
    });
    // Before, while the new path is computed, and after.
    expect(pictures > 3).toBe(moves);
  });
}
