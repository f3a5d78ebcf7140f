import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { type Page, redraw, state } from '../state/store';
import { icon } from './icons';
import { css, type Rgb } from './palette';
import { drawTable, ROWS_AT_A_TIME, type Table } from './tables';

interface Parts {
  /** Its class in the style sheet. */
  name: string;
  /** Tells it from another of its class on the page. */
  id?: string;
  title: string;
  /** Beside the title: a legend, or small controls. */
  tools?: unknown;
  body: unknown;
  foot?: unknown;
  /** The numbers of its pictures, which a button shows in their place. */
  tables?: () => Table[] | undefined;
}

/** Digits that change sixty times a second cannot be read. */
const TABLES_REFRESH_MS = 500;

/** For each page, how many rows those panels list that show their tables. */
const listings = new WeakMap<Page, Map<string, number>>();

function listing(): Map<string, number> {
  const rows = listings.get(state.page) ?? new Map<string, number>();
  listings.set(state.page, rows);
  return rows;
}

export function panel({ name, id = name, title, tools, body, foot, tables }: Parts): TemplateResult {
  const rows = (tables && listing().get(id)) || 0;
  const list = (rows: number): void => {
    listing().set(id, rows);
    redraw();
  };
  const label = `${title} as a table`;
  const toggle = html`<button class="quiet tabulate" aria-label=${label} title=${label} aria-pressed=${rows > 0}
    @click=${() => list(rows ? 0 : ROWS_AT_A_TIME)}>${icon('table')}</button>`;
  const filled = (): unknown => {
    const given = tables?.()?.filter(({ length }) => length);
    return given?.length
      ? given.map((table) => drawTable(table, rows, () => list(2 * rows)))
      : placeholder('Nothing to show yet.');
  };
  const moment = state.running ? Math.floor(performance.now() / TABLES_REFRESH_MS) : {};
  return html`<section class="panel ${name} ${rows ? 'tabulated' : ''}">
    <header><h2>${title}</h2>${tools}${tables && toggle}</header>
    ${body}
    ${rows ? html`<div class="listing scrolls" role="group" aria-label=${label} tabindex="0">${guard([moment, rows, id], filled)}</div>` : nothing}
    ${foot ? html`<footer>${foot}</footer>` : nothing}
  </section>`;
}

export function readout(label: string, value: string): TemplateResult {
  // Off, or a screen reader would speak sixty times a second.
  return html`<label class="readout"><span>${label}</span><output aria-live="off">${value}</output></label>`;
}

export function placeholder(text: string): TemplateResult {
  return html`<p class="placeholder">${text}</p>`;
}

export interface LineLook {
  colour: Rgb;
  dashed?: boolean;
  beaded?: boolean;
  width?: number;
}

/** A sample of a line, for a legend. */
export function lineKey({ colour, dashed, beaded, width = 2 }: LineLook): TemplateResult {
  return html`<i style="color: ${css(colour)}; border-top-width: ${Math.max(width, 2)}px"
    class=${dashed ? 'dashed' : beaded ? 'beaded' : ''}></i>`;
}
