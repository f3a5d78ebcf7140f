// The built page, as a reader uses it.
import { gzipSync } from 'node:zlib';
import { figure, heading, median, roundly } from './report.js';
import { choose, tableOf, use } from './tables.js';

const WATCH_MS = 4000;

/** A name, and the playground's settings or the rows of a file. */
const RUNS = [
  ['The default run', {}],
  ['2-64-64-64-1 on 2,000 points', { hidden: '64,64,64', size: 2000, rate: 0.02 }],
  ['2-256-256-1, sequential', { hidden: '256,256', mode: 'sequential', rate: 0.001 }],
  ['30-8-8-1 on 100,000 rows', { rate: 0.02 }, 100_000],
];

/** Runs in the page. It presses the button itself, as finding it by its name would be a task there. */
function watchFrames([milliseconds, button]) {
  let [frames, longest] = [0, 0];
  const tasks = new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
  });
  tasks.observe({ type: 'longtask' });
  setTimeout(() => button?.click());
  return new Promise((done) =>
    requestAnimationFrame(function frame(now, start = now) {
      if (now - start >= milliseconds) return done({ rate: (1000 * frames) / (now - start), longest });
      frames += 1;
      requestAnimationFrame((next) => frame(next, start));
    }),
  );
}

/** Runs in the page: from a move of the slider until the frame that changes the read-out is done. */
function timeMove([slider, readout, value]) {
  return new Promise((done) => {
    const before = readout.textContent;
    const changes = new MutationObserver(() => {
      if (readout.textContent === before) return;
      changes.disconnect();
      setTimeout(() => done(performance.now() - start));
    });
    changes.observe(readout, { subtree: true, characterData: true, childList: true });
    const start = performance.now();
    slider.value = value;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  });
}

/** At rate 0 the network trains flat out but stands still, so any change is the slider's doing. */
async function sliderDelay(glassnet, page) {
  const [slider, error] = [glassnet.slider('Learning rate'), glassnet.readout('Training error')];
  const delays = [];
  await glassnet.slider('Momentum').fill('0');
  const value = await slider.inputValue();
  for (let move = 0; move < 9; move++) {
    await glassnet.press('Reset');
    await slider.fill('0');
    await glassnet.press('Train');
    await page.waitForTimeout(400 + 7 * move);
    delays.push(
      await page.evaluate(timeMove, [await slider.elementHandle(), await error.elementHandle(), value]),
    );
  }
  return median(delays);
}

async function epochsASecond(glassnet, page) {
  const look = async () => [await glassnet.number('Epoch'), performance.now()];
  const [from, start] = await look();
  await page.waitForTimeout(WATCH_MS);
  const [to, end] = await look();
  return (1000 * (to - from)) / (end - start);
}

async function flatOut({ race, visit }, name, settings, rows) {
  const bare = await race('bareRate', { settings, rows });
  await visit(async (glassnet, page) => {
    await glassnet.open(`${new URLSearchParams({ lesson: 'playground', speed: 'max', ...settings })}`);
    if (rows) {
      await choose(glassnet, tableOf(rows));
      await use(glassnet);
    }
    await page.waitForTimeout(2000);
    const idle = await page.evaluate(watchFrames, [1000]);
    const train = await glassnet.button('Train').elementHandle();
    const { rate, longest } = await page.evaluate(watchFrames, [WATCH_MS, train]);
    const note = `${roundly(rate)} of ${roundly(idle.rate)} a second`;
    figure(`${name}: frames, of the idle rate`, (100 * rate) / idle.rate, '%', { least: 90, note });
    figure(`${name}: longest task over 50 ms`, longest, ' ms', { most: 0 });
    const drawn = await epochsASecond(glassnet, page);
    figure(`${name}: training, of the bare rate`, (100 * drawn) / bare, '%', {
      least: 70,
      note: `${roundly(drawn)} of ${roundly(bare)} epochs a second`,
    });
    figure(`${name}: slider to screen`, await sliderDelay(glassnet, page), ' ms', { most: 50 });
  });
}

/** Runs in the page: from the click until the map has begun, and until it is whole. */
function timeMap(button) {
  const [start, times] = [performance.now(), {}];
  const afterFrame = () => new Promise((done) => setTimeout(() => done(performance.now() - start)));
  return new Promise((done) => {
    new MutationObserver(async () => {
      const panel = document.querySelector('.rate-map:has(.legend)');
      const share = panel ? (panel.querySelector('progress')?.value ?? 1) : 0;
      if (share > 0) times.first ??= afterFrame();
      if (share === 1) done({ whole: await afterFrame(), first: await times.first });
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    button.click();
  });
}

async function rateMap({ visit }) {
  const { first, whole } = await visit(async (glassnet, page) => {
    await glassnet.open('lesson=momentum');
    await page.waitForTimeout(2000);
    return glassnet.button('Map').evaluate(timeMap);
  });
  figure('Rate × momentum map on XOR: first picture', first, ' ms', { most: 100 });
  figure('Rate × momentum map on XOR: whole', whole, ' ms', { most: 1000 });
}

async function firstVisit({ visit }) {
  const bodies = await visit(async (glassnet, page) => {
    const bodies = [];
    page.context().on('response', (response) => bodies.push(response.body()));
    await glassnet.open();
    await glassnet.press('Train');
    await page.waitForTimeout(1000);
    return Promise.all(bodies);
  });
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  figure('First visit and training, gzipped', bytes / 1000, ' KB', {
    most: 250,
    note: `${bodies.length} files`,
  });
}

export async function page(browser) {
  heading('The page, training flat out');
  for (const run of RUNS) await flatOut(browser, ...run);
  heading('The page');
  await rateMap(browser);
  await firstVisit(browser);
}
