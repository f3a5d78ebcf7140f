// The column to predict, and what is made of one that holds numbers.
import { html, nothing, type TemplateResult } from 'lit-html';
import { correct, type Draft } from '../../state/draft';
import { numberField } from '../../view/fields';
import { whole } from '../../view/format';
import type { ColumnPreview, Preview } from '../../wasm/glassnet_files';
import { setRole, typesWith } from './columns';
import { labelled } from './reading';

const CUTS = [2, 3, 4, 5, 10];
const SHOWN_CLASSES = 8;

function predicted(draft: Draft, { name, kind }: ColumnPreview, { table }: Preview): TemplateResult {
  const { roles, network } = draft.choices;
  const ways: [string, string][] = [
    ['number', kind === 'date' ? 'The date itself' : 'The number itself'],
    ['labels', 'A class for each value'],
    ...CUTS.map((count): [string, string] => [String(count), `${count} classes of like size`]),
  ];
  const isNumber = roles.regression && !table?.classes.length;
  const value = roles.cutAt?.length ? 'threshold' : (roles.cut ?? (isNumber ? 'number' : 'labels'));
  const choose = (way: string): void => {
    const regression = way === 'number';
    const types = regression ? { types: typesWith(draft, name, kind) } : {};
    correct(types, { regression, cut: Number(way) || undefined, cutAt: [] });
  };
  const cutAt = (text: string): void => correct({}, { cut: undefined, cutAt: text ? [Number(text)] : [] });
  const own: [string, string][] = value === 'threshold' ? [[value, 'Either side of a value']] : [];
  return html`${labelled('Predict', [...ways.slice(network ? 0 : 1), ...own], String(value), choose)}
    ${kind === 'number' ? html`<label><span>Or cut at</span>${numberField('Or cut at', String(roles.cutAt?.[0] ?? ''), cutAt)}</label>` : nothing}`;
}

export function targetChoices(draft: Draft, preview: Preview): TemplateResult {
  const target = preview.columns.find((column) => column.role === 'target');
  const names = preview.columns.map(({ name }): [string, string] => [name, name]);
  const classes = preview.table?.classes ?? [];
  const more = classes.length - SHOWN_CLASSES;
  return html`<div class="choices target">
    ${labelled('Target', names, draft.choices.roles.target ?? target?.name, (name) => setRole(draft, name, 'target'))}
    ${target && target.kind !== 'category' ? predicted(draft, target, preview) : nothing}
    <ul aria-label="Classes">
      ${classes.slice(0, SHOWN_CLASSES).map(([name, rows]) => html`<li>${name} <span>${whole(rows)}</span></li>`)}
      ${more > 0 ? html`<li>and ${more} more</li>` : nothing}
    </ul>
  </div>`;
}
