// Numbers as people read them.

const ABSENT = '–';
const WITH_THOUSANDS = new Intl.NumberFormat('en');
const withMinus = (text: string): string => text.replaceAll('-', '−');
const isShown = (value: number | undefined): value is number => Number.isFinite(value);

/** The same width from one frame to the next. */
export function steady(value: number | undefined, decimals = 4): string {
  if (!isShown(value)) return ABSENT;
  const size = Math.abs(value);
  const outside = size !== 0 && (size < 10 ** (1 - decimals) || size >= 10_000);
  return withMinus(outside ? value.toExponential(1) : value.toFixed(size < 10 ? decimals : 1));
}

/** As one would write it by hand: four decimals, or four digits of a small number, without trailing zeros. */
export function brief(value: number | undefined): string {
  if (!isShown(value)) return ABSENT;
  const rounded = Math.abs(value) < 0.1 || Math.abs(value) >= 1e6 ? value.toPrecision(3) : value.toFixed(4);
  return withMinus(String(Math.abs(value) < 1e-7 ? 0 : Number(rounded)));
}

export function percent(share: number | undefined): string {
  if (!isShown(share)) return ABSENT;
  // 100% is kept for no mistake at all.
  return share === 1 ? '100%' : `${Math.min(100 * share, 99.9).toFixed(1)}%`;
}

export function whole(count: number | undefined): string {
  return isShown(count) ? WITH_THOUSANDS.format(count) : ABSENT;
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** A letter or a digit alone would not read as a name. */
export function className(name: string): string {
  return name.length > 1 ? name : `class ${name}`;
}

export function subscript(digits: string | number): string {
  return String(digits).replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'.charAt(Number(digit)));
}
