// Whether the page's memory stays flat: that of its threads, their WebAssembly, the document and its canvases.
import { figure, heading, roundly } from './report.js';

/** Heaps swing by a few hundred kilobytes without any leak. */
const MOST_GROWTH = 10;
const MINUTE = 60_000;

/** Runs first in each thread. The browser's own measure leaves out the memory of WebAssembly. */
function noteMemories() {
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, 'exports');
  globalThis.memories = new Set();
  Object.defineProperty(WebAssembly.Instance.prototype, 'exports', {
    get() {
      const exports = get.call(this);
      if (exports.memory) globalThis.memories.add(exports.memory);
      return exports;
    },
  });
}

/** Call before the page opens. Gives a function that measures its megabytes. */
export async function memoryMeter(page) {
  await page.addInitScript(noteMemories);
  await page.route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${noteMemories})();${await response.text()}` });
  });
  const ofModules = () => [...globalThis.memories].reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
  return async () => {
    const heaps = await page.evaluate(async () => (await performance.measureUserAgentSpecificMemory()).bytes);
    const modules = await Promise.all([page, ...page.workers()].map((thread) => thread.evaluate(ofModules)));
    return modules.reduce((sum, bytes) => sum + bytes, heaps) / 1e6;
  };
}

function growth(name, before, after) {
  const note = `${roundly(before)} MB, then ${roundly(after)} MB`;
  figure(name, (100 * (after - before)) / before, '%', { most: MOST_GROWTH, note });
}

async function whileTraining(glassnet, page) {
  const megabytes = await memoryMeter(page);
  await glassnet.open('speed=max');
  await glassnet.press('Train');
  await page.waitForTimeout(MINUTE);
  const before = await megabytes();
  await page.waitForTimeout(10 * MINUTE);
  // It must not have stopped by itself.
  await glassnet.button('Pause').waitFor({ timeout: 1000 });
  growth('Ten minutes of training flat out', before, await megabytes());
}

async function amongLessons(glassnet, page) {
  const megabytes = await memoryMeter(page);
  await glassnet.open();
  const links = await page
    .locator('a[href^="#lesson="]')
    .evaluateAll((links) => [...new Set(links.map(({ hash }) => hash))]);
  const change = async (count) => {
    for (let done = 0; done < count; done++) {
      await page
        .locator(`a[href="${links[done % links.length]}"]`)
        .first()
        .dispatchEvent('click');
      await page.waitForTimeout(400);
    }
    return megabytes();
  };
  // Each lesson keeps its run, and code is compiled as it is used, so all are seen before the count.
  const before = await change(2 * links.length);
  growth(`A hundred changes among ${links.length} lessons`, before, await change(100));
}

export async function memory({ visit }) {
  heading('Growth of memory');
  await visit(amongLessons);
  await visit(whileTraining);
}
