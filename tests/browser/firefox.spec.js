// The main paths, in Firefox.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { IS_FULL, ORDERS } from './every-page.js';

test('the main paths work in Firefox', async ({ baseURL }, info) => {
  test.skip(!IS_FULL, 'Part of npm run test:full');
  test.setTimeout(400_000);
  const [downloads, file] = [info.outputPath('downloads'), info.outputPath('orders.csv')];
  mkdirSync(downloads);
  writeFileSync(file, ORDERS);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
      'dom.events.testing.asyncClipboard': true,
    },
  });
  const errors = [];
  let page;
  const open = async (address) => {
    await page?.close();
    page = await browser.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(new URL(address, baseURL).href);
  };
  const press = (name, within = '') =>
    page.locator(`${within} :is(a, button:enabled)::-p-text(${name})`.trim()).click();
  const text = (selector) =>
    page.evaluate(
      (selector) => document.querySelector(selector)?.textContent.replace(/\s+/g, ' ') ?? '',
      selector,
    );
  const shows = (pattern, selector = 'body') => expect.poll(() => text(selector)).toMatch(pattern);
  const downloaded = async (ending) => {
    const read = () =>
      readdirSync(downloads)
        .filter((name) => name.endsWith(ending))
        .map((name) => readFileSync(join(downloads, name), 'latin1'))
        .join('');
    await expect.poll(read).not.toBe('');
    return read();
  };

  try {
    await test.step('train, copy the link and open it', async () => {
      await open('#data=moons');
      await press('Train');
      await shows(/Training accuracy ?(9[5-9]|100)/);
      await press('Pause');
      await shows(/After \d+ epoch/, '[aria-live=polite]');
      const figures = await text('.readouts');
      await press('Copy link');
      await shows(/Link copied/);
      await open(await page.evaluate(() => navigator.clipboard.readText()));
      await expect.poll(() => text('.readouts')).toBe(figures);
    });
    await test.step('export a picture', async () => {
      await press('Export');
      await press('PNG');
      expect(await downloaded('.png')).toMatch(/^\x89PNG/);
    });
    await test.step('do a lesson’s task, with the keyboard’s cursor on the way', async () => {
      await open('#lesson=xor&speed=300');
      await page.locator('[aria-label="Remove a neuron (layer 1)"]').click();
      await press('Train');
      await shows(/✓ Done/);
      await page.focus('[role=application]');
      await page.keyboard.press('ArrowRight');
      await shows(/x₁ 0.6, x₂ 0.5/, '[role=application]');
    });
    await test.step('step through the worked example', async () => {
      await open('#lesson=worked-example');
      await press('Step', '.bar');
      await shows(/Forward: the weighted sum/);
      await page.focus('[aria-label=Progress]');
      await page.keyboard.press('End');
      await shows(/0\.269/, '.equations');
    });
    await test.step('open a file, find its rules and export them', async () => {
      await open('#lesson=rules');
      await shows(/Find rules/);
      await (await page.$('input[type=file]')).uploadFile(file);
      await press('Use this data');
      await shows(/The target is/);
      await press('Find rules', '.bar');
      await shows(/If sent .* 2024-0[23]/, 'ol[aria-label=Rules]');
      await press('Export');
      await press('SQL');
      expect(await downloaded('.sql')).toMatch(/CASE.*"sent".*'on time'/s);
    });
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
