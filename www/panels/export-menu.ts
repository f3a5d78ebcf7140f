// Everything that can leave the page as a file.

import { html, nothing, type TemplateResult } from 'lit-html';
import { exportNetwork, exportPng, exportRules, exportSvg, predictFor } from '../state/exports';
import { chooseFile, openAny } from '../state/intake';
import { redraw, state } from '../state/store';
import { asPng, figureOf, type Picture, pictures } from '../view/figures';
import { icon } from '../view/icons';
import { menuButton, offer } from '../view/menu';

type Item = [label: string, run: () => unknown];

/** Those that were on the page when the menu opened. */
let listed: Picture[] = [];

function row(title: string, items: Item[], enabled = true): TemplateResult {
  return offer(title, ...items.map(([label, run]) => menuButton('exports', label, run, enabled)));
}

const anotherFile: Item = ['Another file…', (): void => chooseFile((file) => void predictFor(file))];

function ruleOffers(): TemplateResult {
  const ready = state.page.rules?.shown !== undefined;
  const formats = { Text: 'text', JSON: 'json', Python: 'python', SQL: 'sql' } as const;
  return html`${row(
    'Rules',
    Object.entries(formats).map(([label, format]) => [label, (): unknown => exportRules(format)]),
    ready,
  )}
    ${row('Predictions', [['These rows', (): unknown => exportRules('predictions')], anotherFile], ready)}
    ${row('Saved rules', [['Open a JSON file…', (): void => chooseFile(openAny)]])}`;
}

function networkOffers(): TemplateResult {
  return html`${row('Network', [
    ['ONNX', (): unknown => exportNetwork('onnx')],
    ['Weights as JSON', (): unknown => exportNetwork('weights')],
  ])}
    ${row('Predictions', [['These rows', (): unknown => exportNetwork('predictions')], anotherFile])}
    ${row('Error curves', [['CSV', (): unknown => exportNetwork('curves')]])}`;
}

function pictureOffer(picture: Picture): TemplateResult {
  const svg: Item[] = picture.isChart ? [['SVG', (): unknown => exportSvg(figureOf(picture))]] : [];
  return row(picture.title, [['PNG', (): unknown => exportPng(picture.title, asPng(picture))], ...svg]);
}

export function exportMenu(): TemplateResult {
  const { engine } = state.page.lesson;
  const list = (): void => {
    listed = pictures();
    redraw();
  };
  return html`<button popovertarget="exports" class="tool" aria-label="Export"><span>Export</span>${icon('save')}</button>
    <div id="exports" popover @beforetoggle=${list}>
      ${engine === 'rules' ? ruleOffers() : engine ? nothing : networkOffers()}
      ${listed.length ? html`<h2>Pictures</h2>${listed.map(pictureOffer)}` : nothing}
    </div>`;
}
