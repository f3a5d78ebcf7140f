// What stands between a file and a table, with a button for each way to settle it.
import { html, nothing, type TemplateResult } from 'lit-html';
import { correct, type Draft } from '../../state/draft';
import type { Preview, Problem, Remedy } from '../../wasm/glassnet_files';
import { setRole, setType } from './columns';
import { DECIMALS, ORDERS } from './reading';

type Answer = [label: string, settle: () => void];

function answers(draft: Draft, { line, column, cell }: Problem, remedy: Remedy): Answer[] {
  const { options, roles } = draft.choices;
  const isTarget = draft.preview?.columns.some(({ name, role }) => name === column && role === 'target');
  switch (remedy) {
    case 'decimal':
      return (['point', 'comma'] as const).map((decimal) => [DECIMALS[decimal], () => correct({ decimal })]);
    case 'dates':
      return (['dmy', 'mdy'] as const).map((dates) => [ORDERS[dates], () => correct({ dates })]);
    case 'missing':
      return cell
        ? [['Treat it as missing', () => correct({ missing: [...(options.missing ?? []), cell] })]]
        : [];
    case 'types':
      return column ? [['Read as categories', () => setType(draft, column, 'category')]] : [];
    case 'ignore':
      return column && !isTarget ? [['Leave the column out', () => setRole(draft, column, 'ignored')]] : [];
    case 'skip':
      return line ? [[`Skip line ${line}`, () => correct({ skip: [...(options.skip ?? []), line] })]] : [];
    case 'cut':
      return roles.cut ? [] : [2, 3].map((cut) => [`Cut into ${cut} classes`, () => correct({}, { cut })]);
    default:
      return [];
  }
}

export function problemBox(draft: Draft, problem: Problem): TemplateResult {
  const offers = problem.remedies.flatMap((remedy) => answers(draft, problem, remedy));
  return html`<div class="question">
    <p role="alert">${problem.message} ${problem.remedies.includes('target') ? 'Another column can be the target.' : ''}</p>
    ${offers.map(([label, settle]) => html`<button ?disabled=${draft.busy} @click=${settle}>${label}</button>`)}
  </div>`;
}

export function encodingQuestion({ asksEncoding, choices }: Draft, { layout }: Preview): unknown {
  if (!layout?.accented.length || !choices.options.encoding) return nothing;
  return html`<div class="question">
    <p role=${asksEncoding ? 'alert' : nothing}>
      ${asksEncoding ? 'This file is not in Unicode.' : ''} If these lines look wrong, choose another encoding.
    </p>
    <pre>${layout.accented.join('\n')}</pre>
  </div>`;
}
