// A page as the fragment of a link, and back.
import { LESSONS, PLAYGROUND, WORKBENCHES } from '../lessons';
import type { Lesson } from '../lessons/lesson';
import { type Pairs, type Reading, readSettings } from '../wasm/glassnet';
import { allows, INITIAL_OPTIONS, isOption, type Options } from './options';
import type { Page } from './store';

const VERSION = '1';

export interface Link {
  lesson: Lesson;
  settings: Reading;
  options: Options;
  /** Open paused here. */
  epoch: number | undefined;
  /** What could not be used. */
  problems: string[];
}

const quoted = (text: string): string => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;

export function readLink(fragment: string): Link {
  const given = new Map(new URLSearchParams(fragment.replace(/^#/, '')));
  const problems: string[] = [];
  const take = (key: string, usable: (text: string) => boolean, complaint: string): string | undefined => {
    const text = given.get(key);
    given.delete(key);
    if (text === undefined || usable(text)) return text;
    problems.push(`${key} cannot be ${quoted(text)}. ${complaint}`);
    return undefined;
  };
  const named = (id?: string): Lesson | undefined =>
    [...WORKBENCHES, ...LESSONS].find((lesson) => lesson.id === id?.toLowerCase());

  take('v', (text) => text === VERSION, 'The link may come from a newer version of Glassnet.');
  const lesson = named(take('lesson', (id) => !!named(id), 'There is no such lesson.')) ?? PLAYGROUND;
  const epoch = take('epoch', (text) => /^\d{1,12}$/.test(text), 'It must be a whole number.');
  const options = startingOptions(lesson);
  for (const key of [...given.keys()].filter(isOption)) {
    options[key] = take(key, (text) => allows(key, text), 'The default is used.') ?? options[key];
  }
  const settings = readSettings(startingSettings(lesson), [...given]);
  problems.push(...settings.problems);
  return { lesson, settings, options, epoch: epoch === undefined ? undefined : Number(epoch), problems };
}

export function startingOptions(lesson: Lesson): Options {
  return { ...INITIAL_OPTIONS, ...lesson.options };
}

export function startingSettings(lesson: Lesson): Pairs {
  return readSettings([], Object.entries(lesson.settings ?? {})).pairs;
}

/** Only what differs from the lesson's defaults, for the address bar. */
export function shortLink({ lesson, settings, options }: Page): string {
  const start = startingSettings(lesson);
  const changedFrom = (base: Pairs, pairs: Pairs): Pairs =>
    pairs.filter(([key, value]) => !base.some((pair) => pair[0] === key && pair[1] === value));
  // These two change the defaults of others.
  const leading = changedFrom(start, settings.pairs).filter(([key]) => key === 'data');
  const output = changedFrom(readSettings(start, leading).pairs, settings.pairs).filter(
    ([key]) => key === 'output',
  );
  const rest = changedFrom(readSettings(start, [...leading, ...output]).pairs, settings.pairs);
  const shown = changedFrom(Object.entries(startingOptions(lesson)), Object.entries(options));
  return fragmentOf([['lesson', lesson.id], ...leading, ...output, ...rest, ...shown]);
}

/** Everything, so that a later change of a default never changes what the link shows. */
export function fullLink({ lesson, settings, options }: Page): string {
  const start = startingOptions(lesson);
  const shown = Object.entries(options).filter(([key, value]) => value || (isOption(key) && start[key]));
  return fragmentOf([['v', VERSION], ['lesson', lesson.id], ...settings.pairs, ...shown]);
}

function fragmentOf(pairs: Pairs): string {
  // Lists stay readable: these three marks are legal in a fragment.
  return `#${new URLSearchParams(pairs)}`.replace(/%2C|%3B|%2F/g, decodeURIComponent);
}
