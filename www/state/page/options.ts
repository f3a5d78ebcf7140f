// What a link holds beside the core's settings: how the run is shown, and a worked example's numbers.
import type { Pace } from '../../worker/pacer';

const patterns = (perSecond: number): [string, Pace] => [`${perSecond}p`, { unit: 'pattern', perSecond }];
const epochs = (perSecond: number): [string, Pace] => [`${perSecond}`, { unit: 'epoch', perSecond }];

export const FLAT_OUT: Pace = { unit: 'epoch', perSecond: Number.POSITIVE_INFINITY };

export const SPEEDS: ReadonlyMap<string, Pace> = new Map([
  ...[1, 5, 25].map(patterns),
  ...[1, 3, 10, 30, 100, 300, 1000].map(epochs),
  ['max', FLAT_OUT],
]);

const matching =
  (pattern: RegExp) =>
  (text: string): boolean =>
    pattern.test(text);
const isAxes = matching(/^([1-9]\d{0,3},[1-9]\d{0,3})?$/);
const checkedByCore = (): boolean => true;

const OPTIONS = {
  speed: { initial: '30', allows: (text: string): boolean => SPEEDS.has(text) },
  log: { initial: 'off', allows: matching(/^(on|off)$/) },
  /** The inputs across and up, from 1. */
  axes: { initial: '', allows: isAxes },
  /** The hidden units across and up, from 1. */
  units: { initial: '', allows: isAxes },
  /** The panel beside the playground's plot. */
  view: { initial: '', allows: matching(/^[a-z-]{0,20}$/) },
  /** The two weights of the error surface, how far it reaches from zero, and where descents start. */
  pair: { initial: '', allows: matching(/^([1-9],[1-9]\d{0,2},\d{1,4};[1-9],[1-9]\d{0,2},\d{1,4})?$/) },
  reach: { initial: '', allows: matching(/^([1-9]\d{0,2})?$/) },
  from: { initial: '', allows: matching(/^(-?\d{1,8}(\.\d+)?,-?\d{1,8}(\.\d+)?)?$/) },
  folds: { initial: '5', allows: matching(/^([2-9]|10)$/) },
  /** Whether rules are looked for, and which of the sets found is shown. */
  find: { initial: '', allows: matching(/^(on)?$/) },
  conditions: { initial: '', allows: matching(/^\d{0,5}$/) },
  caution: { initial: '', allows: matching(/^(0|2|4|9|19|49)?$/) },
  uncertainty: { initial: '', allows: matching(/^([1-4]?\d|50)?$/) },
  'class-weights': { initial: '', allows: matching(/^(\d{1,7}(\.\d{1,17})?(,|$)){0,100}$/) },
  /** The columns that may be summed, from 1. */
  groups: { initial: '', allows: matching(/^([1-9]\d{0,3}([,;]|$)){0,2000}$/) },
  step: { initial: '0', allows: matching(/^\d{1,4}$/) },
  x: { initial: '', allows: checkedByCore },
  d: { initial: '', allows: checkedByCore },
  /** Of the worked example, or the first weights of a run. */
  weights: { initial: '', allows: checkedByCore },
  changes: { initial: '', allows: checkedByCore },
};

export type OptionKey = keyof typeof OPTIONS;
export type Options = Record<OptionKey, string>;

export const INITIAL_OPTIONS = Object.fromEntries(
  Object.entries(OPTIONS).map(([key, option]) => [key, option.initial]),
) as Options;

/** These mean nothing on another table. */
export const WITHOUT_TABLE: Partial<Options> = {
  axes: '',
  find: '',
  conditions: '',
  'class-weights': '',
  groups: '',
};

export function isOption(key: string): key is OptionKey {
  return Object.hasOwn(OPTIONS, key);
}

export function allows(key: OptionKey, text: string): boolean {
  return OPTIONS[key].allows(text);
}

export function paceOf(options: Options): Pace {
  return SPEEDS.get(options.speed) ?? FLAT_OUT;
}

export function numbersOf(text: string): number[] {
  return text ? text.split(',').map(Number) : [];
}

export function axesOf(text: string): [number, number] | undefined {
  const [across, up] = numbersOf(text);
  return across && up ? [across - 1, up - 1] : undefined;
}

/** The shortest text that reads back as the same single-precision number. */
export function exact(value: number): string {
  for (let digits = 1; digits < 9; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return String(rounded);
  }
  return String(value);
}

export function groupsOf({ groups }: Options): number[][] {
  return groups ? groups.split(';').map((group) => numbersOf(group).map((column) => column - 1)) : [];
}
