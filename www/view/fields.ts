// Plain form fields.
import { html, noChange, type TemplateResult } from 'lit-html';
import { Directive, directive, type PropertyPart } from 'lit-html/directive.js';
import { live } from 'lit-html/directives/live.js';

export const textOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** Keeps a field at a value, except while the reader is in it. */
const unlessFocused = directive(
  class extends Directive {
    render(value: string): string {
      return value;
    }

    override update(part: PropertyPart, [value]: [string]): symbol {
      const field = part.element as HTMLInputElement;
      if (field !== document.activeElement && field.value !== value) field.value = value;
      return noChange;
    }
  },
);

export function numberField(label: string, value: string, change: (text: string) => void): TemplateResult {
  return html`<input type="number" step="any" aria-label=${label} .value=${unlessFocused(value)}
    @change=${(event: Event) => change(textOf(event))} />`;
}

export interface Choice {
  value: string;
  label: string;
  disabled?: boolean;
}

export function selectField(
  label: string,
  choices: Choice[],
  value: string,
  change: (value: string) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event) => change(textOf(event))}>
    ${choices.map(
      (choice) => html`<option value=${choice.value} ?disabled=${choice.disabled}
        .selected=${choice.value === value}>${choice.label}</option>`,
    )}
  </select>`;
}

export function checkField(
  label: string,
  checked: boolean,
  change: (checked: boolean) => void,
): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${checked}
    @change=${(event: Event) => change((event.target as HTMLInputElement).checked)} />${label}</label>`;
}

/** A slider over numbered stops. `text` is what a screen reader says for the present one. */
export function rangeField(
  label: string,
  stops: number,
  index: number,
  text: string,
  change: (index: number) => void,
): TemplateResult {
  return html`<input type="range" aria-label=${label} aria-valuetext=${text} min="0" max=${stops - 1}
    .value=${live(String(index))} @input=${(event: Event) => change(Number(textOf(event)))} />`;
}

/** A whole number with a button on each side. `noun` completes "Add …" and "Remove …". */
export function stepper(
  label: string,
  noun: string,
  [least, value, most]: [number, number, number],
  change: (value: number) => void,
): TemplateResult {
  const typed = (text: string): void => change(Math.min(Math.max(Math.round(Number(text)), least), most));
  return html`<span class="stepper">
    <button aria-label="Remove ${noun}" ?disabled=${value <= least} @click=${() => change(value - 1)}>−</button>
    ${numberField(label, String(value), typed)}
    <button aria-label="Add ${noun}" ?disabled=${value >= most} @click=${() => change(value + 1)}>+</button>
  </span>`;
}
