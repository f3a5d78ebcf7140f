// Where the user chooses a data set or opens a file, and what became of the one in use.

import { html, nothing, type TemplateResult } from 'lit-html';
import { reviewOwnData } from '../../state/draft';
import { openChosen, pasteData } from '../../state/intake';
import type { Own } from '../../state/keeping/own-data';
import { setting, state } from '../../state/store';
import { counted } from '../../view/format';
import { control } from '../settings';

function inUse({ source, table, notes }: Own): TemplateResult {
  const needsCut = state.page.lesson.engine === 'rules' && !table.classes.length;
  return html`<p><b>${source.name}</b></p>
    <p>${counted(table.rows, 'row')}, ${counted(table.inputs, 'input')}. The target is “${table.target}”.</p>
    ${needsCut ? html`<p role="alert">It is a number, and rules predict classes.</p>` : nothing}
    ${notes.slice(0, 4).map((note) => html`<p>${note}</p>`)}
    ${notes.length > 4 ? html`<p>And ${counted(notes.length - 4, 'more note')}.</p>` : nothing}
    <button class="link" @click=${reviewOwnData}>${needsCut ? 'Cut into classes' : 'Review columns'}</button>`;
}

/** The top of a workbench's settings. */
export function dataChoice(): TemplateResult {
  const [own, { credit }] = [setting('data') === 'own' ? state.own : undefined, state.page.settings];
  return html`<div class="group data-choice">
    ${control('data')}
    <div class="buttons">
      <label title="CSV, TSV or Excel. You can also drop a file here. It stays on this computer.">
        <input type="file" @change=${(event: Event) => openChosen(event.target as HTMLInputElement)} />Open data
      </label>
      <button title="Cells copied from a spreadsheet" @click=${pasteData}>Paste table</button>
    </div>
    ${own ? inUse(own) : nothing} ${credit ? html`<p class="credit">${credit}</p>` : nothing}
  </div>`;
}
