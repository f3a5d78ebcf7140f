import { expect, test } from './glassnet.js';

const COURSE = [
  ...['perceptron', 'xor', 'layers', 'approximation', 'worked-example', 'activation', 'modes'],
  ...['error-surface', 'initial-weights', 'momentum', 'regularisation', 'early-stopping', 'cross-validation'],
  ...['linguistic-units', 'constrained-cost', 'iris-rules'],
  ...['simplicity', 'aggregation'],
];

const done = (page) => page.getByText('✓ Done');

/** What overflows its box: the page, the lesson's text, or a panel. */
function overflows(page) {
  return page
    .locator('html, article, .panel, .bar, .extras')
    .evaluateAll((boxes) =>
      boxes
        .filter(
          (box) =>
            box.scrollWidth > box.clientWidth + 1 ||
            (innerWidth > 1000 && box.scrollHeight > box.clientHeight + 1),
        )
        .map((box) => `${box.tagName} ${box.className}`),
    );
}

const blankCanvases = (page) =>
  page
    .locator('canvas')
    .evaluateAll((canvases) =>
      canvases
        .filter(
          (canvas) =>
            !canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
        )
        .map((canvas) => canvas.ariaLabel),
    );

for (const [screen, viewport] of Object.entries({
  laptop: { width: 1280, height: 720 },
  phone: { width: 390, height: 844 },
})) {
  test(`Next walks the course, and every scene is drawn and fits a ${screen}`, async ({ glassnet, page }) => {
    await page.setViewportSize(viewport);
    await glassnet.open('lesson=perceptron');
    for (const [place, lesson] of COURSE.entries()) {
      await expect(page.locator(`main.${lesson} h1`)).toHaveText(/\?$/);
      await expect(page.locator('article math').first()).toBeVisible();
      const scenes = await page.getByRole('group', { name: 'Scenes' }).getByRole('button').all();
      for (const scene of scenes.length ? scenes : [undefined]) {
        await scene?.click();
        await page.waitForTimeout(150);
        await expect.poll(() => blankCanvases(page), lesson).toEqual([]);
        await expect.poll(() => overflows(page), lesson).toEqual([]);
        await expect(glassnet.alert(), lesson).toHaveCount(0);
        await expect(done(page), `${lesson} leaves its task to the reader`).toHaveCount(0);
      }
      const next = page.getByRole('link', { name: 'Next', exact: true });
      if (place + 1 < COURSE.length) await next.click();
      else await expect(next).toHaveCount(0);
    }
    await page.getByRole('link', { name: 'Prev', exact: true }).click();
    await expect(page).toHaveURL(new RegExp(`lesson=${COURSE.at(-2)}`));
  });
}

async function drag(glassnet, picture, ...shares) {
  const { x, y, width, height } = await glassnet.picture(picture).boundingBox();
  const { mouse } = glassnet.page;
  for (const [index, [across, down]] of shares.entries()) {
    await mouse.move(x + across * width, y + down * height, { steps: index ? 8 : 1 });
    if (index === 0) await mouse.down();
  }
  await mouse.up();
  await glassnet.page.waitForTimeout(300);
}

const TASKS = {
  async perceptron(glassnet) {
    await drag(glassnet, 'line to drag', [0.3, 0.45], [0.45, 0.12]);
    await drag(glassnet, 'line to drag', [0.85, 0.5], [0.88, 0.56]);
  },
  async xor(glassnet) {
    await glassnet.press('Remove a neuron (layer 1)');
    await glassnet.press('Train');
  },
  async layers(glassnet) {
    await glassnet.press('Three layers');
    await glassnet.press('Select a weight');
    await glassnet.list('Layer').selectOption('Output');
    await glassnet.list('From').selectOption('neuron 4');
    await expect(glassnet.field('Weight')).toHaveValue('0.0000');
    await glassnet.type('Weight', 1);
  },
  async approximation(glassnet) {
    await glassnet.press('Clear');
    await drag(glassnet, 'Fitted curve', [0.14, 0.7], [0.5, 0.2], [0.95, 0.6]);
    await glassnet.press('Train');
  },
  async 'worked-example'(glassnet, page) {
    // With the lecture's numbers, whose δ₁ is 1.
    await glassnet.open(
      'lesson=worked-example&scene=practice&x=0,1&d=1,0&weights=1,-1,0;1,0,1/1,1,0;1,-1,1&step=10',
    );
    await glassnet.type('Your δ₁', -1);
    await expect(page.getByText('Not quite')).toBeVisible();
    await expect(done(page)).toHaveCount(0);
    await glassnet.field('Your δ₁').fill('1.004');
    await page.keyboard.press('Enter');
  },
  async activation(glassnet) {
    await glassnet.press('Saturated');
    await glassnet.press('Train');
    await glassnet.type('Value of Output slope', 0.2);
  },
  async modes(glassnet) {
    await glassnet.type('Value of η', 0.01);
    await glassnet.press('Train');
  },
  async 'error-surface'(glassnet, page) {
    await glassnet.press('Hidden units');
    await expect(page.getByText('after 300 steps')).toBeVisible();
    await glassnet.picture('Contours').click({ position: await glassnet.place('Contours', 0.55, 0.25) });
  },
  async 'initial-weights'(glassnet) {
    await glassnet.press('Small');
    await glassnet.type('Value of k', 10);
    await glassnet.press('Train');
  },
  async momentum(glassnet, page) {
    await glassnet.type('Value of η', 2);
    await expect(page.getByText('α = 0: diverges')).toBeVisible();
    await glassnet.slider('Momentum').fill('60');
  },
  async regularisation(glassnet) {
    await glassnet.press('Train');
    await glassnet.slider('Squared weights').fill('0');
  },
  async 'early-stopping'(glassnet, page) {
    await glassnet.type('Value of Patience', 50);
    await glassnet.press('Train');
    await expect(page.getByText(/Stopped early at epoch \d+\. The weights are those of epoch/)).toBeVisible();
    await expect(glassnet.picture(/best from epoch/)).toBeVisible();
  },
  async 'cross-validation'(glassnet, page) {
    const [units] = (await page.getByText(/Winner: .* scored once/s).textContent()).match(/\d+/);
    await glassnet.type('Neurons in layer 1', units);
    await glassnet.type('Neurons in layer 2', units);
    await glassnet.press('Train');
  },
  async 'linguistic-units'(glassnet, page) {
    await glassnet.press('Too steep');
    await glassnet.press('Train');
    await expect(page.getByText('s′, b′ =')).toContainText('2.60');
    await glassnet.type('Value of k', 3);
    await expect(page.getByText('s′, b′ =')).toContainText('4.8');
    await expect(done(page)).toHaveCount(0);
    await glassnet.type('Value of k', 20);
  },
  async 'iris-rules'(glassnet, page) {
    const stage = (name) => page.getByRole('heading', { name, exact: true });
    // The number of stages is known only once the worker has made the run.
    const toTheEnd = () =>
      expect(async () => {
        await glassnet.slider('Progress').press('End');
        await expect(stage('The rules')).toBeVisible({ timeout: 1000 });
      }).toPass();
    await expect(stage('A new unit')).toBeVisible();
    await glassnet.press('Step');
    await glassnet.press('Step');
    await expect(glassnet.readout('λ₁')).toHaveText('0.0001');
    await expect(glassnet.readout('T')).toHaveText('2');
    await expect(page).toHaveURL(/step=2/);
    await glassnet.press('Back');
    await expect(glassnet.readout('T')).toHaveText('1');
    await toTheEnd();
    const rules = page.getByRole('list', { name: 'Rules' }).getByRole('listitem');
    await expect(rules).toHaveText([
      /^If petal .* setosa/,
      /^Else if .* versicolor/,
      /^Otherwise .* virginica/,
    ]);
    await expect(done(page)).toHaveCount(0);
    await glassnet.list('Update').selectOption('Alopex');
    await toTheEnd();
    await page.waitForTimeout(500);
    await expect(done(page)).toHaveCount(0);
    await glassnet.press('Reset');
    await expect(stage('A new unit')).toBeVisible();
    await toTheEnd();
  },
  async 'constrained-cost'(glassnet, page) {
    const trainOn = async () => {
      const epoch = await glassnet.number('Epoch');
      await expect.poll(() => glassnet.number('Epoch')).toBeGreaterThan(epoch + 100);
    };
    await glassnet.press('Train');
    await glassnet.type('Value of λ₁', 0.03);
    await trainOn();
    await glassnet.type('Value of λ₂', 1);
    await expect(page.getByText('2 of 2 in a well')).toBeVisible();
    await expect(done(page)).toHaveCount(0);
    await glassnet.type('Value of Output slope', 5);
  },
  async simplicity(glassnet, page) {
    await expect(glassnet.readout('Cross-validated')).toHaveText(/\d/);
    await expect(done(page)).toHaveCount(0);
    await glassnet.slider('Caution').fill('4');
  },
  async aggregation(glassnet, page) {
    await expect(glassnet.readout('Cross-validated')).toHaveText(/\d/);
    await expect(done(page)).toHaveCount(0);
    await page.getByRole('checkbox', { name: 'Sums of columns' }).check();
  },
};

for (const lesson of COURSE) {
  test(`${lesson} recognises its task being done`, async ({ glassnet, page }) => {
    await glassnet.open(`lesson=${lesson}`);
    await page.waitForTimeout(400);
    await TASKS[lesson](glassnet, page);
    await expect(done(page)).toBeVisible();
  });
}

test('a lesson carries its run into the playground, and one pattern of that into the worked example', async ({
  glassnet,
  page,
}) => {
  await glassnet.openAt('lesson=xor', 60);
  const error = await glassnet.number('Training error');
  await glassnet.press('Take to the playground');
  await expect(glassnet.list('Data set')).toHaveValue('xor');
  await expect(glassnet.readout('Epoch')).toHaveText('60');
  expect(await glassnet.number('Training error')).toBe(error);

  await glassnet.press('Select a weight');
  const weight = Number(await glassnet.field('Weight').inputValue());
  await glassnet.press('Deselect');
  await glassnet.press('Follow one pattern through');
  await expect(page.locator('main.worked-example')).toBeVisible();
  expect(Number(await glassnet.field('v₁₁').inputValue())).toBeCloseTo(weight, 3);
  await expect(glassnet.list('Hidden units')).toHaveValue('tanh');
});

test('a click on the rate × momentum map loads that run, which takes as long as the map says', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('lesson=momentum&scene=map&target-error=0.0125&speed=max');
  await expect(page.getByText('outlined')).toBeVisible();
  await expect(glassnet.button('Cancel')).toHaveCount(0);
  await glassnet.picture('Map of').click({ position: await glassnet.place('Map of', 0.75, 0.5) });
  const [epoch] = (await page.getByText('Stopped at epoch').textContent()).match(/\d+/);
  await expect(glassnet.field('Value of α')).not.toHaveValue('0.8');
  await expect(page.getByText('outlined')).toHaveText(`outlined: ${epoch}`);
});

test('a long computation shows progress, and can be cancelled and taken up again', async ({
  glassnet,
  page,
}) => {
  await glassnet.open('view=rate-map&hidden=64,64');
  const share = () => page.getByRole('progressbar').evaluate((bar) => bar.value);
  await expect.poll(share).toBeGreaterThan(0);
  await glassnet.press('Cancel');
  await expect(glassnet.button('Go on')).toBeVisible();
  let stoppedAt;
  await expect(async () => {
    stoppedAt = await share();
    await page.waitForTimeout(1500);
    expect(await share()).toBe(stoppedAt);
  }).toPass({ timeout: 10_000 });
  await glassnet.press('Go on');
  await expect.poll(share).toBeGreaterThan(stoppedAt);
});

for (const problem of ['data=iris', 'data=bump', 'data=blank&hidden=none']) {
  test(`every view of the playground works on ${problem}`, async ({ glassnet, page }) => {
    await glassnet.open(`${problem}&epoch=${problem.includes('blank') ? 0 : 20}`);
    await glassnet.rest();
    for (const view of await glassnet.list('View').getByRole('option').allTextContents()) {
      await glassnet.list('View').selectOption(view);
      await page.waitForTimeout(150);
      await expect.poll(() => blankCanvases(page), view).toEqual([]);
      await expect(page.locator('main'), view).not.toContainText(/NaN|undefined/);
      await expect(glassnet.alert(), view).toHaveCount(0);
    }
  });
}

test('a click on the surface starts a descent while the network trains', async ({ glassnet, page }) => {
  await glassnet.open('view=surface&data=moons');
  await glassnet.press('Train');
  await expect.poll(() => glassnet.number('Epoch')).toBeGreaterThan(5);
  await glassnet.picture('Contours').click({ position: await glassnet.place('Contours', 0.3, 0.3) });
  await expect(page.getByText(/α = 0.9: (at the bottom|error .* after 300 steps)/)).toBeVisible();
});
