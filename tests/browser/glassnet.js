// The page as a reader meets it: by its accessible names, and by the pixels on its canvases.
import { test as base, expect } from '@playwright/test';

export class Glassnet {
  constructor(page) {
    this.page = page;
  }

  async open(fragment = '') {
    await this.page.goto(`./#${fragment}`);
    await expect(this.button('Copy link')).toBeVisible();
  }

  button = (name) => this.page.getByRole('button', { name, exact: true });
  slider = (name) => this.page.getByRole('slider', { name, exact: true });
  field = (name) => this.page.getByRole('spinbutton', { name, exact: true });
  list = (name) => this.page.getByRole('combobox', { name, exact: true });
  readout = (name) => this.page.getByRole('status', { name, exact: true });
  picture = (name) => this.page.getByRole('img', { name });
  alert = () => this.page.getByRole('alert');
  press = (name) => this.button(name).click();

  async number(name) {
    await expect(this.readout(name)).toHaveText(/\d/);
    return Number.parseFloat((await this.readout(name).textContent()).replaceAll(',', ''));
  }

  async type(name, value) {
    await this.field(name).fill(String(value));
    await this.field(name).press('Enter');
    await this.field(name).blur();
  }

  /** Waits until nothing trains and the last picture is drawn. */
  async rest() {
    await expect(this.button('Train')).toBeVisible();
    await this.page.waitForTimeout(300);
  }

  async openAt(fragment, epoch) {
    await this.open(`${fragment}&epoch=${epoch}`);
    await expect.poll(() => this.number('Epoch')).toBe(epoch);
    await this.rest();
  }

  /** A place on a picture, from shares of its width and height. */
  async place(name, across, down) {
    const { width, height } = await this.picture(name).boundingBox();
    return { x: across * width, y: down * height };
  }

  /** The hue at a place: orange, blue, green, or none for a grey. */
  hue(name, { x, y }) {
    return this.picture(name).evaluate(
      (canvas, [x, y]) => {
        const [r, g, b] = canvas
          .getContext('2d')
          .getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data;
        if (Math.max(r, g, b) - Math.min(r, g, b) < 12) return 'none';
        return r > Math.max(g, b) ? 'orange' : g > b ? 'green' : 'blue';
      },
      [x, y],
    );
  }

  pixels = (name) => this.picture(name).evaluate((canvas) => canvas.toDataURL());

  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await this.page.dispatchEvent('main', 'drop', { dataTransfer });
  }

  async copiedLink() {
    await this.press('Copy link');
    await expect(this.page.getByText('Link copied')).toBeVisible();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

/** Any uncaught error, or a NaN left on the page, fails the test. */
export const test = base.extend({
  glassnet: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(new Glassnet(page));
    expect(errors).toEqual([]);
    await expect(page.locator('main')).not.toContainText(/NaN|Infinity|undefined/);
  },
});

export { expect };
