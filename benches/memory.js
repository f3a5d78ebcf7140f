// Whether the page's memory stays flat: that of its threads, their WebAssembly and the document.
import { figure, heading, roundly } from './report.js';

/** Heaps swing by a few hundred kilobytes without any leak. */
const MOST_GROWTH = 10;
const MINUTE = 60_000;

export const megabytes = (page) =>
  page.evaluate(async () => (await performance.measureUserAgentSpecificMemory()).bytes / 1e6);

function growth(name, before, after) {
  const note = `${roundly(before)} MB, then ${roundly(after)} MB`;
  figure(name, (100 * (after - before)) / before, '%', { most: MOST_GROWTH, note });
}

async function whileTraining(glassnet, page) {
  await glassnet.open('speed=max');
  await glassnet.press('Train');
  await page.waitForTimeout(MINUTE);
  const before = await megabytes(page);
  await page.waitForTimeout(10 * MINUTE);
  // It must not have stopped by itself.
  await glassnet.button('Pause').waitFor({ timeout: 1000 });
  growth('Ten minutes of training flat out', before, await megabytes(page));
}

async function amongLessons(glassnet, page) {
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
    return megabytes(page);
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
