// The frame around every page.

import { html, nothing, type TemplateResult } from 'lit-html';
import logo from '../icon.svg';
import type { Lesson } from '../lessons/lesson';
import { exportMenu } from '../panels/export-menu';
import { fileMenu } from '../panels/file-menu';
import { travelProgress } from '../panels/rewind';
import { teachingColumn } from '../panels/teaching';
import { transport } from '../panels/transport';
import { chooseFile, openAny } from '../state/intake';
import { addressOf } from '../state/keeping/address';
import { LESSONS, PLAYGROUND, WORKBENCHES } from '../state/page/catalogue';
import { copyLink } from '../state/sharing';
import { type Notice, notify, setting, state } from '../state/store';
import { liveRegion } from './announcer';
import { embedHeader, presentationHeader } from './displays';
import { keepFocus } from './focus';
import { icon } from './icons';
import { keyed } from './keyed';
import { onUse } from './on-use';
import { panel, placeholder } from './panel';

const dialog = onUse(() => import('../panels/own-data/dialog'))('dataDialog');
const dataDialog = (): unknown => (state.draft ? dialog() : nothing);

export function app(): TemplateResult {
  const { lesson } = state.page;
  const header = { full: topBar, embed: embedHeader, present: presentationHeader }[state.display ?? 'full'];
  keepFocus();
  return html`${header()}
    ${keyed(lesson, page(lesson))}
    ${dataDialog()} ${liveRegion()}
    <div class="notices" role="status">${travelProgress()}${state.notice ? notice(state.notice) : nothing}</div>`;
}

function topBar(): TemplateResult {
  const { lesson } = state.page;
  return html`<header class="top">
      <button class="skip" @click=${skipToBar}>Skip to the controls</button>
      <a class="brand" href=${addressOf(PLAYGROUND)}><img src=${logo} alt="" /><span>Glassnet</span></a>
      <nav aria-label="Pages">
        <button popovertarget="lessons" aria-current=${lesson.teaching ? 'page' : nothing}>Lessons${icon('down')}</button>
        <ol id="lessons" popover @click=${closeMenu}>${LESSONS.map((lesson) => html`<li>${link(lesson)}</li>`)}</ol>
        ${WORKBENCHES.map(link)}
      </nav>
      <button class="tool" aria-label="Copy link" @click=${() => copyLink()}><span>Copy link</span>${icon('link')}</button>
      ${fileMenu()} ${exportMenu()}
    </header>`;
}

function skipToBar(): void {
  document.querySelector<HTMLElement>('.bar button:enabled')?.focus();
}

function link(lesson: Lesson): TemplateResult {
  const current = lesson === state.page.lesson ? 'page' : nothing;
  return html`<a href=${addressOf(lesson)} aria-current=${current}>${lesson.title}</a>`;
}

function closeMenu(event: Event): void {
  (event.currentTarget as HTMLElement).hidePopover();
}

function noData(): TemplateResult {
  return panel({
    name: 'no-data',
    title: 'No data yet',
    body: placeholder('Open a file, or choose a data set.'),
  });
}

function page({ id, title, teaching, side, bar, board, firstRow = 2 }: Lesson): TemplateResult {
  const awaitsFile = setting('data') === 'own' && !state.own;
  const rows = awaitsFile ? [[noData]] : (state.page.scene?.board ?? board);
  return html`<main class="${id} ${teaching ? 'taught' : ''}">
    ${teaching || state.display ? nothing : html`<h1 class="unseen" tabindex="-1">${title}</h1>`}
    <aside class="side">${teaching ? teachingColumn(teaching) : side?.()}</aside>
    ${(bar ?? transport)()}
    <div class="board" style="--first-row: ${firstRow}">${rows.map((row) => html`<div class="row">${row.map((panel) => panel())}</div>`)}</div>
  </main>`;
}

const CHOOSE_FILE = { label: 'Choose the file', run: (): void => chooseFile(openAny) };

function notice({
  lines,
  problem,
  asksForFile,
  action = asksForFile ? CHOOSE_FILE : undefined,
}: Notice): TemplateResult {
  return html`<div class="notice">
    <div role=${problem ? 'alert' : nothing}>${lines.slice(0, 8).map((line) => html`<p>${line}</p>`)}</div>
    ${action ? html`<button @click=${action.run}>${action.label}</button>` : nothing}
    <button class="quiet" aria-label="Dismiss" @click=${() => notify(undefined)}>✕</button>
  </div>`;
}
