// A file as the reader understands it, with every guess open to correction.
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { closeDraft, type Draft, forgetCorrections, useDraft } from '../../state/draft';
import { state } from '../../state/store';
import { counted } from '../../view/format';
import { placeholder } from '../../view/panel';
import type { Preview } from '../../wasm/glassnet_files';
import { columnTable } from './columns';
import { encodingQuestion, problemBox } from './questions';
import { readingChoices } from './reading';
import { targetChoices } from './target';

/** It can open only once it is in the document. */
function showModal(dialog?: Element): void {
  if (dialog instanceof HTMLDialogElement) queueMicrotask(() => dialog.showModal());
}

/** Closing it first hands the focus back to where it was. */
function close(event: Event): void {
  (event.target as Element).closest('dialog')?.close();
}

function contents(draft: Draft, preview: Preview): TemplateResult {
  return html`${readingChoices(draft, preview)} ${encodingQuestion(draft, preview)}
    ${preview.problem ? problemBox(draft, preview.problem) : nothing}
    ${preview.columns.length ? targetChoices(draft, preview) : nothing}
    <ul class="notes" aria-label="Notes">${preview.notes.map((note) => html`<li>${note}</li>`)}</ul>
    ${preview.columns.length ? columnTable(draft, preview.columns) : nothing}`;
}

/** The dialog stays meanwhile, or a press on the page behind it would act on the old data. */
async function use(event: Event): Promise<void> {
  const { draft } = state;
  try {
    await useDraft();
  } finally {
    if (state.draft === draft) close(event);
  }
}

export function dataDialog(): unknown {
  const { draft } = state;
  if (!draft) return nothing;
  const { source, choices, preview, busy, showsAll, isTaken } = draft;
  const table = preview?.table;
  const size = table ? `${counted(table.rows, 'row')}, ${counted(table.inputs, 'input')}` : '';
  return html`<dialog class="data-dialog" aria-labelledby="data-name" ${ref(showModal)} @close=${closeDraft}>
    <header>
      <h2 id="data-name">${source.name}</h2>
      <p>Read on this computer. Nothing is uploaded.</p>
    </header>
    <div class="contents" aria-busy=${busy ?? false} ?inert=${isTaken} tabindex="-1" autofocus>
      ${guard([preview, choices, busy, showsAll], () => (preview ? contents(draft, preview) : placeholder('Reading…')))}
    </div>
    <footer>
      <p role="status">${busy ? 'Reading…' : size}</p>
      <button class="link" ?disabled=${isTaken} @click=${forgetCorrections}>Start again</button>
      <button ?disabled=${isTaken} @click=${close}>Cancel</button>
      <button class="primary" ?disabled=${busy || !table} @click=${use}>Use this data</button>
    </footer>
  </dialog>`;
}
