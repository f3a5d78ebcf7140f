// A page as the fragment of a link, and back.

import type { Lesson, Scene } from '../../lessons/lesson';
import { type Pairs, type Reading, readSettings, shortestPairs } from '../../wasm/glassnet';
import { lessonNamed, PLAYGROUND, sceneNamed } from '../page/catalogue';
import { DISPLAYS, type Display, inThisDisplay } from '../page/display';
import { allows, INITIAL_OPTIONS, isOption, type Options } from '../page/options';

const VERSION = '1';

/** The part of a page that a link holds. */
export interface Linked {
  lesson: Lesson;
  scene: Scene | undefined;
  settings: Reading;
  options: Options;
}

/** What a link holds of the work itself, in the order in which it is written. */
const MOMENT_KEYS = ['table', 'rules', 'selected', 'points', 'removed', 'live', 'packed', 'epoch'] as const;
export type Moment = Partial<Record<(typeof MOMENT_KEYS)[number], string>>;

export interface Link extends Linked {
  moment: Moment;
  display: Display | undefined;
  /** Whether it stands for a piece of work from its start, rather than for settings. */
  isWhole: boolean;
  /** What could not be used. */
  problems: string[];
}

const quoted = (text: string): string => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;

export const pairsOf = (fragment: string): Pairs => [...new URLSearchParams(fragment.replace(/^#/, ''))];

/** A lesson before the reader or a link changes anything. */
export function startOf(lesson: Lesson, scene: Scene | undefined): Linked {
  const pairs = [...new Map(pairsOf(`${lesson.start}&${scene?.start ?? ''}`))];
  const options = { ...INITIAL_OPTIONS, ...Object.fromEntries(pairs.filter(([key]) => isOption(key))) };
  const settings = readSettings(
    [],
    pairs.filter(([key]) => !isOption(key)),
  );
  return { lesson, scene, settings, options };
}

/** Whether a link asks for the playground with no work in it. This needs nothing loaded. */
export function isPlain(fragment: string): boolean {
  const given = new Map(pairsOf(fragment));
  const isPlayground = (given.get('lesson') ?? PLAYGROUND.id) === PLAYGROUND.id;
  return isPlayground && !['view', 'weights', ...MOMENT_KEYS].some((key) => given.has(key));
}

/** Await `loadPages` first, unless the link is plain. */
export function readLink(fragment: string): Link {
  const given = new Map(pairsOf(fragment));
  const problems = /&[^=&]+$/.test(fragment) ? ['The link seems to be cut off.'] : [];
  const take = (key: string, usable: (text: string) => unknown, complaint: string): string | undefined => {
    const text = given.get(key);
    given.delete(key);
    if (text === undefined || usable(text)) return text;
    problems.push(`${key} cannot be ${quoted(text)}. ${complaint}`);
    return undefined;
  };

  const keys = MOMENT_KEYS.filter((key) => given.has(key));
  const isWhole = given.has('v') || keys.length > 0;
  const selected = take('selected', (text) => /^[1-9]\d{0,3}$/.test(text), 'Rules count from 1.');
  // The core checks the others.
  const moment = { ...Object.fromEntries(keys.map((key) => [key, take(key, () => true, '')])), selected };
  take(
    'v',
    (text) => text === VERSION,
    'The link comes from a newer version of Glassnet, and may not open as it was sent.',
  );
  const lesson = lessonNamed(take('lesson', lessonNamed, 'There is no such lesson.')) ?? PLAYGROUND;
  const scene = take('scene', (id) => sceneNamed(lesson, id)?.id === id, 'The lesson has no such scene.');
  const [display] = DISPLAYS.filter(
    (key) => take(key, (text) => /^(on|off)$/.test(text), 'It is on or off.') === 'on',
  );

  const start = startOf(lesson, sceneNamed(lesson, scene));
  for (const key of [...given.keys()].filter(isOption)) {
    start.options[key] = take(key, (text) => allows(key, text), 'The default is used.') ?? start.options[key];
  }
  const settings = readSettings(start.settings.pairs, [...given]);
  problems.push(...settings.problems);
  return { ...start, settings, moment, display, isWhole, problems };
}

/** Only what differs from the lesson's start, for the address bar. */
export function shortLink({ lesson, scene, settings, options }: Linked): string {
  const start = startOf(lesson, scene);
  const shown = Object.entries(options).filter(
    ([key, value]) => isOption(key) && value !== start.options[key],
  );
  const named: Pairs = scene && scene !== lesson.scenes?.[0] ? [['scene', scene.id]] : [];
  const changed = shortestPairs(start.settings.pairs, settings.pairs);
  return inThisDisplay(fragmentOf([['lesson', lesson.id], ...named, ...changed, ...shown]));
}

/** Everything, so that a later change of a default never changes what the link shows. */
export function fullLink(
  { lesson, scene, settings, options }: Linked,
  { weights = options.weights, ...moment }: Moment & { weights?: string } = {},
  firstSettings: Pairs = settings.pairs,
): string {
  const start = startOf(lesson, scene).options;
  const shown = Object.entries({ ...options, weights }).filter(
    ([key, value]) => value || (isOption(key) && start[key]),
  );
  const named: Pairs = scene ? [['scene', scene.id]] : [];
  const work = MOMENT_KEYS.flatMap((key): Pairs => (moment[key] ? [[key, moment[key]]] : []));
  return fragmentOf([['v', VERSION], ['lesson', lesson.id], ...named, ...firstSettings, ...shown, ...work]);
}

function fragmentOf(pairs: Pairs): string {
  // Lists stay readable: these marks are legal in a fragment.
  return `#${new URLSearchParams(pairs)}`.replace(/%2C|%3B|%2F|%3A|%7E|%21/g, decodeURIComponent);
}
