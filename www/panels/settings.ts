// Controls for the core's settings. Each follows from its row in the core's table.

import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { changeSettings } from '../state/changes';
import { setting, state } from '../state/store';
import { checkField, numberField, rangeField, selectField } from '../view/fields';
import { nearest } from '../view/geometry';
import { icon } from '../view/icons';
import { type Control, freshSeed, type Setting, settingTable } from '../wasm/glassnet';
import { unitSteppers } from './network/shape';

let table: Setting[] | undefined;

export function settingNamed(key: string): Setting {
  table ??= settingTable();
  const found = table.find((row) => row.key === key);
  if (!found) throw new Error(`There is no setting called "${key}".`);
  return found;
}

/** What the control calls one of a setting's choices. */
export function labelOf(key: string, value: string): string | undefined {
  const { control } = settingNamed(key);
  return control.kind === 'choice' ? control.options.find((option) => option[0] === value)?.[1] : undefined;
}

/** A slider rests on round numbers only; any other value can be typed beside it. */
function stopsOf({ min, max, step, logFrom }: Extract<Control, { kind: 'slider' }>): number[] {
  const round = (value: number): number => Number(value.toPrecision(6));
  if (logFrom === undefined) {
    return Array.from({ length: Math.round((max - min) / step) + 1 }, (_, index) =>
      round(min + index * step),
    );
  }
  const stops = [min];
  for (let power = Math.floor(Math.log10(logFrom)); 10 ** power <= max; power++) {
    stops.push(...[1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8].map((digits) => round(digits * 10 ** power)));
  }
  const allowed = (stop: number): boolean => stop >= logFrom && stop <= max && (!step || stop % step === 0);
  return [...new Set([min, ...stops.filter(allowed), max])];
}

function field({ key, label, symbol, control }: Setting, isUsed: boolean): TemplateResult {
  const value = setting(key);
  const change = (text: string): void => changeSettings({ [key]: text });
  switch (control.kind) {
    case 'slider': {
      const stops = stopsOf(control);
      const index =
        nearest(stops.keys(), (stop) => Math.abs((stops[stop] ?? 0) - Number(value)), Infinity) ?? 0;
      return html`${rangeField(label, stops.length, index, value, (stop) => change(String(stops[stop])))}
        ${numberField(`Value of ${symbol || label}`, value, change)}`;
    }
    case 'choice': {
      if (!isUsed) return html`<select aria-label=${label}><option>not used</option></select>`;
      const { refused } = state.page.settings;
      const choices = control.options.map(([value, label]) => ({
        value,
        label,
        disabled: refused.includes(`${key}=${value}`),
      }));
      return selectField(label, choices, value, change);
    }
    case 'layers':
      return html`${unitSteppers(control)}`;
    case 'switch':
      return checkField(label, isUsed ? value === 'on' : undefined, (on) => change(on ? 'on' : 'off'));
    default:
      return html`${numberField(label, value, change)}
        <button aria-label="New ${label.toLowerCase()}" @click=${() => change(String(freshSeed()))}>${icon('dice')}</button>`;
  }
}

/** A setting that makes no difference at present is shown disabled and without its value, so that nothing shifts. */
export function control(key: string): unknown {
  const { settings } = state.page;
  return guard([settings], () => {
    const row = settingNamed(key);
    const name = html`<span class="name">${row.label} ${row.symbol ? html`<var>${row.symbol}</var>` : nothing}</span>`;
    const isUsed = !settings.unused.includes(key);
    return html`<fieldset class="control ${row.control.kind} ${key}" title=${row.help}
      ?disabled=${!isUsed}>${row.control.kind === 'switch' ? nothing : name}${field(row, isUsed)}</fieldset>`;
  });
}

export interface Group {
  title: string;
  keys: string[];
  folded?: boolean;
}

export function settingsColumn(groups: Group[]): TemplateResult {
  return html`${groups.map(
    ({ title, keys, folded }) =>
      html`<details class="group" ?open=${!folded}><summary>${title}</summary>${keys.map(control)}</details>`,
  )}`;
}
