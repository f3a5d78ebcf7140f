// Workers that die, instances that trap, and parts that do not load.
import { expect, Glassnet, test } from './glassnet.js';

const TABLE = [
  'dose,ward,outcome',
  ...Array.from({ length: 40 }, (_, row) => `${row % 20},${row % 3},${row % 20 < 7 ? 'ill' : 'cured'}`),
];

/** Lets a test reach the memory of each thread's core. */
function exposeMemory() {
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, values) {
      const instance = new Instance(...values);
      globalThis.memory = instance.exports.memory ?? globalThis.memory;
      return instance;
    },
  });
}

const ruinMemory = () => void new Uint8Array(globalThis.memory.buffer).fill(0);

test.beforeEach(async ({ context }) => {
  await context.addInitScript(exposeMemory);
  await context.route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${exposeMemory})();${await response.text()}` });
  });
});

/** Until the function that it gives is called. */
async function cutOff(context, pattern) {
  const abort = (route) => route.abort();
  await context.route(pattern, abort);
  return () => context.unroute(pattern, abort);
}

async function trainsOn(glassnet) {
  const epoch = await glassnet.number('Epoch');
  await glassnet.press('Step');
  await expect.poll(() => glassnet.number('Epoch')).toBe(epoch + 1);
}

const DEATHS = {
  throws: ['broke down', () => void setTimeout(() => null.missing)],
  'is ended': ['ended the computation', () => void setTimeout(() => close())],
  traps: ['broke down', ruinMemory],
};

for (const [name, [message, kill]] of Object.entries(DEATHS)) {
  test(`a worker that ${name} is reported, and the run comes back`, async ({ glassnet, page }) => {
    await glassnet.openAt('data=xor&rate=0.05', 40);
    const [error, first] = [await glassnet.number('Training error'), page.workers()[0]];
    await first.evaluate(kill);
    if (kill === ruinMemory) await glassnet.press('Step');
    await expect(glassnet.alert()).toContainText(message);
    await expect(glassnet.alert()).toContainText('Your work is back');
    await glassnet.rest();
    expect(page.workers()).not.toContain(first);
    expect([await glassnet.number('Epoch'), await glassnet.number('Training error')]).toEqual([40, error]);
    await trainsOn(glassnet);
  });
}

test('edited rules on the user’s data come back, and so does the run of another page', async ({
  glassnet,
  page,
}) => {
  const rules = page.getByRole('list', { name: 'Rules' });
  await glassnet.openAt('data=xor', 12);
  await page.getByRole('link', { name: 'Rules' }).click();
  await expect(glassnet.button('Find rules')).toBeVisible();
  await glassnet.drop('doses.csv', TABLE.join('\n'));
  await glassnet.press('Use this data');
  await expect(page.getByText('The target is')).toBeVisible();
  await glassnet.press('Find rules');
  await rules.getByRole('button', { name: /If dose/ }).click();
  await glassnet.type('Threshold of dose <', 3);
  await expect(rules).toContainText('dose < 3');
  await page.waitForTimeout(1000);

  await page.workers()[0].evaluate(DEATHS.throws[1]);
  await expect(glassnet.alert()).toContainText('Your work is back');
  await expect(glassnet.field('Threshold of dose <')).toHaveValue('3');
  await glassnet.type('Threshold of dose <', 7);
  await expect.poll(() => glassnet.number('Training accuracy')).toBe(100);
  await page.getByRole('link', { name: 'Playground' }).click();
  await expect.poll(() => glassnet.number('Epoch')).toBe(12);
  await trainsOn(glassnet);
});

test('a worker that cannot be restarted waits for another try', async ({ glassnet, page, context }) => {
  await glassnet.openAt('data=xor', 9);
  const mend = await cutOff(context, '**/worker-*.js');
  await page.workers()[0].evaluate(DEATHS.throws[1]);
  await expect(glassnet.alert()).toContainText('did not load');
  await glassnet.press('Train');
  await mend();
  await glassnet.press('Try again');
  await expect(glassnet.alert()).toContainText('Your work is back');
  await glassnet.rest();
  expect(await glassnet.number('Epoch')).toBe(9);
  await trainsOn(glassnet);
});

test('a trap on the main thread is reported, and a fresh instance draws on', async ({ page }) => {
  const glassnet = new Glassnet(page);
  await glassnet.openAt('data=xor', 9);
  await page.evaluate(ruinMemory);
  await glassnet.press('Step');
  await expect(glassnet.alert()).toContainText('broke down');
  await glassnet.rest();
  await trainsOn(glassnet);
  await glassnet.list('Data set').selectOption('Moons');
  await expect(page).toHaveURL(/data=moons/);
});

for (const part of ['starter-*.wasm', 'worker-*.js', 'index-*.js']) {
  test(`without ${part} the page blames the connection, not the browser`, async ({
    glassnet,
    page,
    context,
  }) => {
    const mend = await cutOff(context, `**/${part}`);
    await page.goto('./');
    await expect(glassnet.alert()).toContainText('Check the connection');
    await expect(glassnet.alert()).not.toContainText(/browser|SIMD/);
    await mend();
    await (part.startsWith('index') ? page.reload() : glassnet.press('Try again'));
    await trainsOn(glassnet);
  });
}

test('a browser without SIMD is told so, before the core is fetched', async ({ page, context }) => {
  await cutOff(context, '**/*.wasm');
  await page.addInitScript(() => {
    const { validate } = WebAssembly;
    // Every SIMD instruction begins with this byte.
    WebAssembly.validate = (bytes) => !bytes.includes(0xfd) && validate(bytes);
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly with SIMD');
});

test('without the sequel the first visit goes on, and asks again later', async ({ glassnet, context }) => {
  await glassnet.open();
  const mend = await cutOff(context, '**/sequel-*.wasm');
  await trainsOn(glassnet);
  await glassnet.rest();
  await glassnet.list('Data set').selectOption('Iris');
  await expect(glassnet.alert()).toContainText('did not load');
  await expect(glassnet.list('Data set')).toHaveValue('spiral');
  await glassnet.rest();
  expect(await glassnet.number('Epoch')).toBe(1);
  await trainsOn(glassnet);
  await mend();
  await glassnet.list('Data set').selectOption('Iris');
  await expect(glassnet.picture('Network of 4-4-3 units')).toBeVisible();
});

for (const part of ['course-*.js', 'sequel-*.wasm']) {
  test(`a page whose ${part} does not load can be tried again`, async ({ glassnet, page, context }) => {
    await glassnet.open();
    await trainsOn(glassnet);
    const mend = await cutOff(context, `**/${part}`);
    await page.getByRole('link', { name: 'Rules' }).click();
    await expect(glassnet.alert()).toContainText('did not load');
    await mend();
    await glassnet.press('Try again');
    await glassnet.press('Find rules');
    await expect(page.getByRole('list', { name: 'Rules' })).toContainText('setosa');
    await page.getByRole('link', { name: 'Playground' }).click();
    await expect.poll(() => glassnet.number('Epoch')).toBe(1);
  });
}

test('a view, and the reader of files, can be tried again', async ({ glassnet, page, context }) => {
  await glassnet.open();
  let mend = await cutOff(context, '**/playground-views-*.js');
  await glassnet.list('View').selectOption('Signals');
  await expect(glassnet.alert()).toContainText('did not load');
  await mend();
  await glassnet.press('Try again');
  await expect(page.locator('.panel.signals')).toBeVisible();

  mend = await cutOff(context, '**/files-*.wasm');
  await glassnet.drop('doses.csv', TABLE.join('\n'));
  await expect(glassnet.alert()).toContainText('handles files did not load');
  await mend();
  await glassnet.drop('doses.csv', TABLE.join('\n'));
  await expect(glassnet.button('Use this data')).toBeEnabled();
});

test('under Rules, the menu goes back from a set that does not load', async ({ glassnet, context }) => {
  await glassnet.open('lesson=rules&data=moons');
  const mend = await cutOff(context, '**/*.csv');
  await glassnet.list('Data set').selectOption('Wisconsin');
  await expect(glassnet.alert()).toContainText('did not load');
  await expect(glassnet.list('Data set')).toHaveValue('moons');
  await mend();
  await glassnet.list('Data set').selectOption('Wisconsin');
  await glassnet.press('Find rules');
  await expect(glassnet.page.getByRole('list', { name: 'Rules' })).toContainText('malignant');
});
