// Projects, the views for lecturers, and the work that the browser has kept.

import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { chooseFile, openAny } from '../state/intake';
import { storageProblem } from '../state/keeping/keeping';
import type { Label } from '../state/keeping/shelf';
import { keyIn } from '../state/keeping/work';
import { lessonNamed } from '../state/page/catalogue';
import { present } from '../state/presenting';
import { saveProject } from '../state/project';
import { eraseSavedWork, listSavedWork, openSavedWork, savedWork, traitsOf } from '../state/saved-work';
import { copyEmbedCode, copyLink } from '../state/sharing';
import { redraw } from '../state/store';
import { counted } from '../view/format';
import { icon } from '../view/icons';
import { menuButton, offer } from '../view/menu';

const WHEN = new Intl.DateTimeFormat(undefined, {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: 'numeric',
});
/** Only the built site has the file beside it. */
const IS_HOSTED = import.meta.env.MODE === 'production';

const item = (label: unknown, run: () => unknown): TemplateResult => menuButton('file-menu', label, run);

function piece(label: Label): TemplateResult {
  const lesson = lessonNamed(keyIn(label, 'lesson'));
  const [epoch, rules] = [Number.parseInt(keyIn(label, 'epoch'), 10), keyIn(label, 'rules')];
  const kind = label.hasEditedRules ? 'edited rule' : 'rule';
  const reached = rules ? counted(rules.split(';').length - 1, kind) : epoch ? counted(epoch, 'epoch') : '';
  const data = lesson?.engine === 'walkthrough' ? '' : (label.file?.name ?? keyIn(label, 'data'));
  const title = [lesson?.title, data].filter(Boolean).join(' · ');
  const details = [reached, WHEN.format(label.time)].filter(Boolean).join(' · ');
  const traits = traitsOf(label).join(', ');
  return html`<li>
    ${item(html`<span>${title}</span> <small>${details}</small> <small title=${traits}>${traits}</small>`, () => openSavedWork(label))}
    <button class="quiet" aria-label="Erase ${title}" title="Erase" @click=${() => eraseSavedWork(label)}>✕</button>
  </li>`;
}

let isOpen = false;

function saved(): TemplateResult {
  const note = savedWork.length
    ? 'Kept in this browser only. The oldest makes way.'
    : 'Your work is kept here as you go, in this browser only.';
  return html`<div class="heading">
      <h2>Saved work</h2>
      ${savedWork.length ? html`<button class="link" @click=${() => eraseSavedWork()}>Erase all</button>` : nothing}
    </div>
    <ul aria-label="Saved work">${repeat(savedWork, ({ key }) => key, piece)}</ul>
    <p>${storageProblem ?? note}</p>`;
}

export function fileMenu(): TemplateResult {
  const toggled = ({ newState }: ToggleEvent): void => {
    isOpen = newState === 'open';
    if (isOpen) void listSavedWork();
    else redraw();
  };
  return html`<button popovertarget="file-menu" class="tool" aria-label="File"><span>File</span>${icon('folder')}</button>
    <div id="file-menu" popover @beforetoggle=${toggled}>
      ${offer(
        'Project',
        item('Save project', saveProject),
        item('Open project…', () => chooseFile(openAny)),
      )}
      ${offer(
        'Lecture',
        item('Present', () => present(true)),
        item('Copy presenting link', () => copyLink('present')),
      )}
      ${offer('Course page', item('Copy embed code', copyEmbedCode))}
      ${IS_HOSTED ? offer('Offline', html`<a href="glassnet.html" download>Download glassnet.html</a>`) : nothing}
      ${isOpen ? saved() : nothing}
    </div>`;
}
