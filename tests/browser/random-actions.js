// What a restless reader might do next. Each action takes its choices from `random`, and tells what it did.
import { ORDERS } from './every-page.js';

/** The same numbers in 0..1 for the same seed. */
export function seeded(seed) {
  let state = (seed * 2_654_435_761) % 2_147_483_647 || 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

const pick = (random, items) => items[Math.floor(random() * items.length)];

/** Runs in the page. Uses one of the controls on show that match `selector`, chosen by numbers in 0..1. */
function useControl([selector, which, how]) {
  const TYPED = ['0', '1', '3', '-2', '0.3', '12', '1e9', ''];
  // These wait for a choice of file or a permission, or leave the page.
  const ASKS = /…|Copy|Paste|Download|Choose the file|Open in Glassnet/;
  const within =
    document.querySelector('dialog[open]') ?? document.querySelector(':popover-open') ?? document;
  const usable = [
    ...within.querySelectorAll(within === document ? selector : 'button, a, select, input'),
  ].filter(
    (control) =>
      control.checkVisibility() &&
      !control.matches(':disabled, [type=file]') &&
      !(control.matches('button, a') && ASKS.test(control.textContent)),
  );
  const control = usable[Math.floor(which * usable.length)];
  if (!control) return 'nothing';
  const tell = (type) => control.dispatchEvent(new Event(type, { bubbles: true }));
  if (control.matches('select')) {
    const options = [...control.options].filter(({ disabled }) => !disabled);
    control.value = options[Math.floor(how * options.length)].value;
    tell('change');
  } else if (control.type === 'range') {
    control.value = Math.round(how * control.max);
    tell('input');
  } else if (control.matches('[type=number], [type=text]')) {
    control.value = TYPED[Math.floor(how * TYPED.length)];
    // Wide and deep networks have a test of their own, and would only slow this one.
    if (control.value !== '1e9' || !/layer/i.test(control.ariaLabel)) tell('change');
  } else control.click();
  return `${control.ariaLabel ?? control.textContent.trim()} ${control.value ?? ''}`;
}

const control = (selector) => (page, random) => page.evaluate(useControl, [selector, random(), random()]);

async function point(page, random) {
  const numbers = Array.from({ length: 6 }, random);
  const [label, from, to] = await page.evaluate(([which, ...shares]) => {
    const canvases = [...document.querySelectorAll('canvas')].filter((canvas) => canvas.checkVisibility());
    const canvas = canvases[Math.floor(which * canvases.length)];
    if (!canvas) return [];
    canvas.scrollIntoView({ block: 'end' });
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return [canvas.ariaLabel, ...[0, 2].map((at) => [x + width * shares[at], y + height * shares[at + 1]])];
  }, numbers);
  if (!label) return 'nothing';
  await page.mouse.move(...from);
  await page.mouse.down();
  if (numbers[5] < 0.5) await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
  return `the pointer on ${label}`;
}

async function type(page, random) {
  const keys = Array.from({ length: 3 }, () =>
    pick(random, ['ArrowLeft', 'ArrowUp', 'Enter', 'Delete', 'l', 'm', 'Escape']),
  );
  const name = await page.evaluate((which) => {
    const cursors = document.querySelectorAll('[role=application]');
    cursors[Math.floor(which * cursors.length)]?.focus();
    return document.activeElement.role;
  }, random());
  for (const key of name === 'application' ? keys : ['Escape']) await page.keyboard.press(key);
  return `the keys ${keys}`;
}

const FILES = {
  'orders.csv': ORDERS,
  'curve.csv': ['x;y', ...Array.from({ length: 30 }, (_, x) => `${x};${x * x},5`)].join('\n'),
  'ragged.csv': 'a,b,c\n1,2,x\n3,y\n4,5,y\n',
  'one-class.csv': 'a,b\n1,x\n2,x\n3,x\n',
  'empty.csv': '',
  'broken.json': '{"version": 1, "rules": [',
};

async function openFile(page, random, glassnet) {
  const [name, text] = pick(random, Object.entries(FILES));
  await glassnet.drop(name, text);
  if (random() < 0.4) return `dropping ${name}`;
  await page.waitForFunction(() => document.querySelector('[role=alert], dialog [aria-busy=false]'));
  await page.evaluate(() => document.querySelector('dialog .primary')?.click());
  return `using ${name}`;
}

async function goTo(page, random) {
  // Lessons outnumber the workbenches, which have more controls.
  const selector = random() < 0.5 ? '#lessons a' : '.top nav > a';
  return page.evaluate(
    ([selector, which]) => {
      const links = document.querySelectorAll(selector);
      const link = links[Math.floor(which * links.length)];
      link?.click();
      return `going to ${link?.hash}`;
    },
    [selector, random()],
  );
}

const travel = (page, random) =>
  page.evaluate((isBack) => {
    // Only entries of this site are listed, so the reader never leaves it.
    if (isBack ? navigation.canGoBack : navigation.canGoForward) history.go(isBack ? -1 : 1);
    return isBack ? 'Back' : 'Forward';
  }, random() < 0.6);

async function resize(page, random) {
  const [width, height] = pick(random, [
    [1280, 720],
    [1280, 720],
    [360, 640],
    [800, 500],
    [1100, 900],
  ]);
  await page.setViewportSize({ width, height });
  return `resizing to ${width}`;
}

const WEIGHTED = [
  [30, control('main :is(button, select, input, summary)')],
  [14, control('[type=range]')],
  [14, control('.bar button')],
  [4, control('.progress button, .notices button')],
  [2, control('header.top button, header.slim button')],
  [12, point],
  [4, type],
  [6, goTo],
  [4, travel],
  [3, resize],
  [2, openFile],
];

export const randomAction = (random) =>
  pick(
    random,
    WEIGHTED.flatMap(([weight, action]) => Array(weight).fill(action)),
  );
