// The ways in which a file comes in: chosen, dropped or pasted.
import { openFile } from './own-data';
import { notify, report, setting, state } from './store';

function chooseFile(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', () => openChosen(input));
  input.click();
}

export function openChosen(input: HTMLInputElement): void {
  const file = input.files?.[0];
  // Or the same file could not be chosen twice running.
  input.value = '';
  if (file) void openFile(file, file.name);
}

/** Call when a page comes to `data=own`. */
export function askForOwnData(): void {
  if (setting('data') !== 'own' || state.own || state.notice?.problem) return;
  const lines = ['This needs your own data, which a link never holds. Open the file.'];
  notify({ lines, problem: true, action: { label: 'Choose the file', run: chooseFile } });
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
    else void openFile(file, file.name);
  });
  addEventListener('paste', ({ clipboardData, target }) => {
    if (target instanceof Element && target.matches('textarea, input:is([type=text], [type=number])')) return;
    // Cells copied from a spreadsheet come as text and as a picture; a copied file may come with its name.
    const [text, file] = [clipboardData?.getData('text/plain') ?? '', clipboardData?.files[0]];
    if (file && !hasLines(text)) void openFile(file, file.name);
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
