// The style sheet's colours, for canvases.

export type Rgb = [number, number, number];

export interface Palette {
  font: string;
  surface: Rgb;
  ink: Rgb;
  muted: Rgb;
  line: Rgb;
  positive: Rgb;
  negative: Rgb;
  classes: Rgb[];
}

const CLASS_COLOURS = 6;
let cached: Palette | undefined;

export function palette(): Palette {
  if (cached) return cached;
  const style = getComputedStyle(document.body);
  const read = (name: string): Rgb => {
    const hex = style.getPropertyValue(`--${name}`).trim();
    // The build shortens #ffffff to #fff.
    const pairs = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
    return pairs.match(/\w\w/g)?.map((pair) => Number.parseInt(pair, 16)) as Rgb;
  };
  cached = {
    font: style.fontFamily,
    surface: read('surface'),
    ink: read('ink'),
    muted: read('muted'),
    line: read('line'),
    positive: read('class-1'),
    negative: read('class-0'),
    classes: Array.from({ length: CLASS_COLOURS }, (_, index) => read(`class-${index}`)),
  };
  return cached;
}

export function onThemeChange(listener: () => void): void {
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
    cached = undefined;
    listener();
  });
}

export function classColour(index: number): Rgb {
  return palette().classes[index % CLASS_COLOURS] ?? palette().ink;
}

export function signColour(value: number): Rgb {
  return value < 0 ? palette().negative : palette().positive;
}

/** A colour thinned with the background. */
export function tint([red, green, blue]: Rgb, strength: number): Rgb {
  const [r, g, b] = palette().surface;
  return [r + (red - r) * strength, g + (green - g) * strength, b + (blue - b) * strength];
}

export function css([red, green, blue]: Rgb, alpha = 1): string {
  return `rgb(${red} ${green} ${blue} / ${alpha})`;
}
