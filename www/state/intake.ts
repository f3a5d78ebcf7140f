// The ways in which a file comes in: chosen, dropped or pasted.

import { openFile } from './draft';
import { openJson } from './project';
import { report } from './store';

/** A table, or by its name a project or a rule file. */
export function openAny(file: File): void {
  void (/\.json$/i.test(file.name) ? openJson(file) : openFile(file, file.name));
}

export function chooseFile(use: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', () => openChosen(input, use));
  input.click();
}

export function openChosen(input: HTMLInputElement, use = openAny): void {
  const file = input.files?.[0];
  // Or the same file could not be chosen twice running.
  input.value = '';
  if (file) use(file);
}

/** A file can be dropped anywhere, and a table pasted anywhere but into a field. */
export function acceptFiles(): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  const light = (lit: boolean): boolean => document.body.classList.toggle('dropping', lit);
  addEventListener('dragover', (event) => light(hasFiles(event)) && event.preventDefault());
  addEventListener('dragleave', (event) => event.relatedTarget || light(false));
  addEventListener('drop', (event) => {
    light(false);
    const [file, another] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    if (another) report('Drop one file at a time.');
    else openAny(file);
  });
  addEventListener('paste', ({ clipboardData, target }) => {
    if (target instanceof Element && target.matches('textarea, input:is([type=text], [type=number])')) return;
    // Cells copied from a spreadsheet come as text and as a picture; a copied file may come with its name.
    const [text, file] = [clipboardData?.getData('text/plain') ?? '', clipboardData?.files[0]];
    if (file && !hasLines(text)) openAny(file);
    else openText(text);
  });
}

const hasLines = (text: string): boolean => /[\r\n]/.test(text.trim());

function openText(text: string): void {
  if (hasLines(text)) void openFile(new Blob([text]), 'Pasted table');
  else report('The clipboard holds no table. Copy some rows of a spreadsheet first.');
}

export async function pasteData(): Promise<void> {
  try {
    openText(await navigator.clipboard.readText());
  } catch {
    report('The browser kept the clipboard closed. Paste with the keyboard instead.');
  }
}
