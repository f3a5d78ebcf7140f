import { html, nothing, type TemplateResult } from 'lit-html';
import { css, type Rgb } from './palette';

interface Parts {
  /** Its class in the style sheet. */
  name: string;
  title: string;
  /** Beside the title: a legend, or small controls. */
  tools?: unknown;
  body: unknown;
  foot?: unknown;
}

export function panel({ name, title, tools, body, foot }: Parts): TemplateResult {
  return html`<section class="panel ${name}">
    <header><h2>${title}</h2>${tools}</header>
    ${body} ${foot ? html`<footer>${foot}</footer>` : nothing}
  </section>`;
}

export function readout(label: string, value: string): TemplateResult {
  // Off, or a screen reader would speak sixty times a second.
  return html`<label class="readout"><span>${label}</span><output aria-live="off">${value}</output></label>`;
}

export function placeholder(text: string): TemplateResult {
  return html`<p class="placeholder">${text}</p>`;
}

/** A sample of a line, for a legend. */
export function lineKey({ colour, dashed }: { colour: Rgb; dashed?: boolean }): TemplateResult {
  return html`<i style="border-color: ${css(colour)}" class=${dashed ? 'dashed' : ''}></i>`;
}
