// Figures, printed beside their targets.

/** The figures that have missed so far. */
export const misses = [];

export const roundly = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function heading(text) {
  console.log(`\n${text}`);
}

/** The target is `least` or `most`, if there is one. A figure that is no number misses it. */
export function figure(name, value, unit, { least, most, note = '' } = {}) {
  const bound = least ?? most;
  const target = bound === undefined ? '' : `${least === undefined ? '≤' : '≥'} ${roundly(bound)}${unit}`;
  const isMet = bound === undefined || (least === undefined ? value <= most : value >= least);
  const shown = `${roundly(value)}${unit}`;
  if (!isMet) misses.push(`${name}: ${shown}, against ${target}`);
  const verdict = isMet ? '' : 'MISSED';
  console.log(
    `  ${name.padEnd(58)}${shown.padStart(10)}  ${target.padEnd(10)} ${verdict.padEnd(7)}${note}`.trimEnd(),
  );
}
