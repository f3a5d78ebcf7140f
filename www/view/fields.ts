// Plain form fields.

import { html, noChange, type TemplateResult } from 'lit-html';
import { Directive, directive, type PropertyPart } from 'lit-html/directive.js';
import { live } from 'lit-html/directives/live.js';
import { clamp } from './geometry';

const textOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** Keeps a field at a value, except while the reader is in it. */
const unlessFocused = directive(
  class extends Directive {
    render(value: string): string {
      return value;
    }

    override update(part: PropertyPart, [value]: [string]): symbol {
      const field = part.element as HTMLInputElement;
      field.dataset.value = value;
      if (field !== document.activeElement && field.value !== value) field.value = value;
      return noChange;
    }
  },
);

/** Whatever was typed and not taken up gives way to the real value. */
function showRealValue(event: FocusEvent): void {
  const field = event.target as HTMLInputElement;
  field.value = field.dataset.value ?? '';
}

/** A number field drops a decimal comma or a typeset minus without a word, and 0,5 would become 5. */
function respell(event: InputEvent): void {
  const respelled = event.data?.replace(',', '.').replace('−', '-');
  if (!respelled || respelled === event.data) return;
  event.preventDefault();
  // The only way to insert at the caret of a number field.
  document.execCommand('insertText', false, respelled);
}

export function numberField(label: string, value: string, change: (text: string) => void): TemplateResult {
  return html`<input type="number" step="any" aria-label=${label} .value=${unlessFocused(value)}
    @beforeinput=${respell} @blur=${showRealValue}
    @change=${(event: Event) => change(textOf(event))} />`;
}

/** Year first, as the page writes dates everywhere. A browser's own date field would follow the locale. */
export function dateField(label: string, value: string, change: (text: string) => void): TemplateResult {
  return html`<input type="text" class="date" aria-label=${label} placeholder="YYYY-MM-DD" .value=${unlessFocused(value)}
    @blur=${showRealValue} @change=${(event: Event) => change(textOf(event))} />`;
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

/** With `checked` undefined, it shows neither state. */
export function checkField(
  label: string,
  checked: boolean | undefined,
  change: (checked: boolean) => void,
): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${checked} .indeterminate=${checked === undefined}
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
  const typed = (text: string): void => change(clamp(Math.round(Number(text)), least, most));
  return html`<span class="stepper">
    <button aria-label="Remove ${noun}" ?disabled=${value <= least} @click=${() => change(value - 1)}>−</button>
    ${numberField(label, String(value), typed)}
    <button aria-label="Add ${noun}" ?disabled=${value >= most} @click=${() => change(value + 1)}>+</button>
  </span>`;
}
