// A picture's numbers, as tables. They are worked out only while they are on show.

import { html, nothing, type TemplateResult } from 'lit-html';
import { brief, whole } from './format';
import { nearest } from './geometry';

export interface Table {
  caption: string;
  head: string[];
  length: number;
  /** Its first cell names it. */
  row: (index: number) => string[];
}

export const ROWS_AT_A_TIME = 100;
/** How many places along a line are listed. */
const SAMPLES = 21;

export function tableOf<T>(
  caption: string,
  head: string[],
  items: readonly T[],
  row: (item: T, index: number) => string[],
): Table {
  return { caption, head, length: items.length, row: (index) => row(items[index] as T, index) };
}

/** The value of a line x, y, x, y, … at its point nearest to `x`, if it reaches that far. */
export function valueNear(points: Float64Array, x: number): number | undefined {
  const gap = (at: number): number => (at % 2 ? Infinity : Math.abs((points[at] ?? 0) - x));
  const at = x <= (points.at(-2) ?? 0) + 0.5 ? nearest(points.keys(), gap, Infinity) : undefined;
  return at === undefined ? undefined : points[at + 1];
}

/** Named lines, at places spread along the one that reaches furthest, and at the end of each. */
export function linesTable(caption: string, across: string, lines: [string, Float64Array][]): Table {
  const ends = lines.flatMap(([, points]) => points.at(-2) ?? []);
  const longest = lines.find(([, points]) => points.at(-2) === Math.max(...ends))?.[1] ?? [];
  const spread = Array.from({ length: longest.length && SAMPLES }, (_, step) =>
    Number(longest[2 * Math.round((step * (longest.length / 2 - 1)) / (SAMPLES - 1))]),
  );
  const places = [...new Set([...spread, ...ends])].sort((a, b) => a - b);
  return tableOf(caption, [across, ...lines.map(([name]) => name)], places, (x) => [
    brief(x),
    ...lines.map(([, points]) => brief(valueNear(points, x))),
  ]);
}

export function drawTable(
  { caption, head, length, row }: Table,
  most: number,
  showMore: () => void,
): unknown {
  if (!length) return nothing;
  const line = ([name, ...cells]: string[]): TemplateResult =>
    html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<table>
      <caption>${caption}</caption>
      <thead><tr>${head.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${Array.from({ length: Math.min(length, most) }, (_, index) => line(row(index)))}</tbody>
    </table>
    ${length > most ? html`<button @click=${showMore}>Show more of the ${whole(length)}</button>` : nothing}`;
}
