// A row for each of a file's columns: its type, its spread, its gaps and its use.
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { correct, type Draft, settled } from '../../state/draft';
import { redraw } from '../../state/store';
import { selectField } from '../../view/fields';
import { counted, whole } from '../../view/format';
import type { ColumnPreview, Type, Use } from '../../wasm/glassnet_files';

const TYPES: Record<Type, string> = { number: 'Number', date: 'Date', category: 'Category' };
const USES: Record<Use, string> = {
  input: 'Input',
  target: 'Target',
  group: 'Keeps rows together',
  ignored: 'Left out',
  identifier: 'Left out: an ID',
  freeText: 'Left out: free text',
  empty: 'Left out: empty',
};
const CHOSEN_USES: Use[] = ['input', 'target', 'group', 'ignored'];
/** More are drawn only on request, since each has two menus. */
const FIRST_COLUMNS = 100;

export function typesWith({ choices }: Draft, name: string, kind?: Type): [string, Type][] {
  const others = (choices.options.types ?? []).filter(([other]) => other !== name);
  return kind ? [...others, [name, kind]] : others;
}

export function setType(draft: Draft, name: string, kind: Type): void {
  const isTarget = draft.preview?.columns.some((column) => column.name === name && column.role === 'target');
  correct({ types: typesWith(draft, name, kind) }, isTarget ? { cut: undefined, cutAt: [] } : {});
}

export function setRole(draft: Draft, name: string, role: Use): void {
  const { roles, network } = settled(draft);
  const listed = (names: string[] = [], wanted: Use): string[] =>
    names.filter((other) => other !== name).concat(role === wanted ? name : []);
  const group = role === 'group' ? name : roles.group === name ? undefined : roles.group;
  const target = role === 'target' ? { target: name, cut: undefined, cutAt: [], regression: network } : {};
  correct(
    {},
    { keep: listed(roles.keep, 'input'), ignore: listed(roles.ignore, 'ignored'), group, ...target },
  );
}

function histogram({ name, bars }: ColumnPreview): unknown {
  if (!bars.length) return nothing;
  const tallest = Math.max(...bars);
  const bar = (rows: number, place: number): unknown =>
    svg`<rect x=${place} width="0.85" height=${rows && Math.max(rows / tallest, 0.06)}></rect>`;
  return html`<svg viewBox="0 0 ${Math.max(bars.length, 4)} 1" preserveAspectRatio="none" role="img"
    aria-label="Rows in each bar of ${name}: ${bars.join(', ')}">${bars.map(bar)}</svg>`;
}

function row(draft: Draft, column: ColumnPreview): TemplateResult {
  const { name, kind, role, summary, missing, unread } = column;
  const types = Object.entries(TYPES).map(([value, label]) => ({ value, label }));
  const isFixed = role === 'target' || role === 'empty';
  const uses = [...new Set([...CHOSEN_USES, role])].map((value) => ({
    value,
    label: USES[value],
    disabled: isFixed && value !== role,
  }));
  return html`<tr class=${role}>
    <th scope="row">${name}</th>
    <td>${selectField(`Type of ${name}`, types, kind, (chosen) => setType(draft, name, chosen as Type))}</td>
    <td class="spread"><div>${histogram(column)}<span>${summary}</span></div></td>
    <td class="gaps">
      ${missing ? html`<span>${whole(missing)} missing</span>` : nothing}
      ${unread ? html`<b>${whole(unread)} unclear</b>` : nothing}
    </td>
    <td>${selectField(`Use of ${name}`, uses, role, (chosen) => setRole(draft, name, chosen as Use))}</td>
  </tr>`;
}

export function columnTable(draft: Draft, columns: ColumnPreview[]): TemplateResult {
  const shown = draft.showsAll ? columns : columns.slice(0, FIRST_COLUMNS);
  const showAll = (): void => {
    draft.showsAll = true;
    redraw();
  };
  return html`<table aria-label="Columns">
      <thead><tr>${['Column', 'Type', 'Values', 'Gaps', 'Use'].map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
      <tbody>${shown.map((column) => row(draft, column))}</tbody>
    </table>
    ${shown.length < columns.length ? html`<button @click=${showAll}>Show all ${counted(columns.length, 'column')}</button>` : nothing}`;
}
