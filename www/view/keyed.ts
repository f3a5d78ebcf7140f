import { repeat } from 'lit-html/directives/repeat.js';

/** New elements whenever the key changes. Lit's own `keyed` keeps the old ones' canvases in memory. */
export function keyed(key: unknown, content: unknown): unknown {
  return repeat(
    [key],
    (key) => key,
    () => content,
  );
}
