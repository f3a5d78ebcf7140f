import { expect, test } from './glassnet.js';

const ACTIONS = process.env.FULL_CHECKS ? 2500 : 300;

/** Uses one control or picture of the page, chosen by three numbers in 0..1. */
function act([which, across, down]) {
  const all = 'button:enabled, nav a, select:enabled, input:enabled, canvas';
  const usable = [...document.querySelectorAll(all)].filter(
    (element) => !/Copy link|Copy embed code|Present/.test(element.textContent),
  );
  const element = usable[Math.floor(which * usable.length)];
  const tell = (type) => element.dispatchEvent(new Event(type, { bubbles: true }));
  if (element.matches('select')) {
    element.selectedIndex = Math.floor(across * element.length);
    tell('change');
  } else if (element.type === 'range') {
    element.value = Math.round(across * element.max);
    tell('input');
  } else if (element.type === 'number') {
    element.value = ['0', '1', '3', '-2', '0.3', '12', '1e9', ''][Math.floor(across * 8)];
    // Wide and deep networks have a test of their own, and would only slow this one.
    if (element.value !== '1e9' || !/layer/i.test(element.ariaLabel)) tell('change');
  } else {
    const { left, top, width, height } = element.getBoundingClientRect();
    const place = { clientX: left + across * width, clientY: top + down * height };
    element.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, ...place }));
  }
  return new Promise((done) =>
    requestAnimationFrame(() => setTimeout(() => done(document.body.textContent))),
  );
}

test('random use shows no NaN and no internal error, and leaves the page working', async ({
  glassnet,
  page,
}) => {
  test.setTimeout(300 * ACTIONS);
  let seed = Number(process.env.ACTION_SEED ?? 1986);
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  await glassnet.open();
  for (let action = 0; action < ACTIONS; action++) {
    // Lessons outnumber the playground's controls, so return there now and then.
    if (action % 40 === 0)
      await page.getByRole('link', { name: 'Playground', exact: true }).dispatchEvent('click');
    const text = await page.evaluate(act, [random(), random(), random()]);
    expect(text, `after action ${action} at ${page.url()}`).not.toMatch(
      /NaN|Infinity|undefined|unreachable|JsValue|recursive use/,
    );
  }
  await glassnet.openAt('data=xor&rate=0.1', 100);
  await expect(glassnet.readout('Training error')).toHaveText(/\d/);
});
