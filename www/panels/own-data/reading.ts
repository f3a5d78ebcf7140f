// The choices that concern the whole file.
import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { correct, type Draft } from '../../state/draft';
import { checkField, selectField } from '../../view/fields';
import type { DateOrder, Decimal, Preview, ReadOptions, Separator } from '../../wasm/glassnet_files';

const ENCODINGS = {
  'utf-8': 'Unicode',
  'windows-1252': 'Western (Windows-1252)',
  'windows-1250': 'Central European (1250)',
  'windows-1251': 'Cyrillic (1251)',
  'windows-1253': 'Greek (1253)',
  'windows-1254': 'Turkish (1254)',
  'windows-1255': 'Hebrew (1255)',
  'windows-1256': 'Arabic (1256)',
  'windows-1257': 'Baltic (1257)',
  'windows-1258': 'Vietnamese (1258)',
  'windows-874': 'Thai (874)',
  shift_jis: 'Japanese (Shift JIS)',
  gbk: 'Simplified Chinese (GBK)',
  big5: 'Traditional Chinese (Big5)',
  'euc-kr': 'Korean (EUC-KR)',
  macintosh: 'Western (Mac)',
  'utf-16le': 'UTF-16 without a mark',
  'utf-16be': 'UTF-16, big-endian',
};
const SEPARATORS: Record<Separator, string> = {
  comma: 'Comma',
  semicolon: 'Semicolon',
  tab: 'Tab',
  bar: 'Bar',
  spaces: 'Spaces',
};
export const DECIMALS: Record<Decimal, string> = { point: 'Decimal point', comma: 'Decimal comma' };
export const ORDERS: Record<DateOrder, string> = { dmy: 'Day first', mdy: 'Month first', ymd: 'Year first' };
const FROM_THE_FILE = { '': 'From the file' };

export function labelled(
  label: string,
  choices: [value: string, label: string][],
  value: string | undefined,
  change: (value: string) => void,
): TemplateResult {
  const listed = choices.map(([value, label]) => ({ value, label }));
  return html`<label><span>${label}</span>${selectField(label, listed, value ?? '', change)}</label>`;
}

function choice(label: string, key: keyof ReadOptions, choices: object, value?: string): TemplateResult {
  return labelled(label, Object.entries(choices), value, (text) => correct({ [key]: text || undefined }));
}

const isSame = (a: string) => (b: string) => a.toLowerCase() === b.toLowerCase();
const without = (marks: string[], mark: string): string[] => marks.filter((other) => !isSame(mark)(other));

/** Each mark that the file has or the user gave, and a field for one more. */
function missingMarks({ missing = [], notMissing = [] }: ReadOptions, { columns }: Preview): TemplateResult {
  const met = [...columns.flatMap((column) => column.marks), ...missing, ...notMissing];
  const marks = [...new Map(met.map((mark) => [mark.toLowerCase(), mark])).values()].sort();
  const set = (mark: string, isMissing: boolean): void => {
    if (notMissing.some(isSame(mark))) correct({ notMissing: without(notMissing, mark) });
    else if (isMissing) correct({ missing: [...missing, mark] });
    else if (missing.some(isSame(mark))) correct({ missing: without(missing, mark) });
    else correct({ notMissing: [...notMissing, mark] });
  };
  const add = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    if (field.value.trim()) set(field.value.trim(), true);
    field.value = '';
  };
  return html`<fieldset><legend>Missing values</legend>
    ${repeat(marks, String, (mark) => checkField(mark, !notMissing.some(isSame(mark)), (on) => set(mark, on)))}
    <input type="text" aria-label="Another mark for a missing value" placeholder="Add a mark" @change=${add} />
  </fieldset>`;
}

function skippedLines(lines: number[]): TemplateResult {
  const restore = (line: number): void => correct({ skip: lines.filter((other) => other !== line) });
  return html`<fieldset><legend>Skipped lines</legend>
    ${repeat(lines, String, (line) => checkField(String(line), true, () => restore(line)))}
  </fieldset>`;
}

export function readingChoices({ choices: { options } }: Draft, preview: Preview): TemplateResult {
  const { sheets, layout, columns } = preview;
  const names: [string, string][] = sheets.map((name) => [name, name]);
  const has = (kind: string): boolean => columns.some((column) => column.kind === kind);
  const header = (options.header ?? layout?.header ?? true) ? 'names' : 'data';
  return html`<div class="choices">
    ${
      sheets.length
        ? labelled('Sheet', names, options.sheet ?? layout?.sheet, (sheet) => correct({ sheet }))
        : html`${choice('Encoding', 'encoding', ENCODINGS, options.encoding ?? 'utf-8')}
          ${choice('Separator', 'separator', SEPARATORS, options.separator ?? layout?.separator)}`
    }
    ${labelled('First row', Object.entries({ names: 'Names', data: 'Data' }), header, (text) => correct({ header: text === 'names' }))}
    ${choice('Decimal mark', 'decimal', { ...FROM_THE_FILE, ...DECIMALS }, options.decimal)}
    ${has('date') || options.dates ? choice('Order of dates', 'dates', { ...FROM_THE_FILE, ...ORDERS }, options.dates) : nothing}
    ${missingMarks(options, preview)} ${options.skip?.length ? skippedLines(options.skip) : nothing}
  </div>`;
}
