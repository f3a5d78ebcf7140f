// The worker's calls for the user's files, and the WebAssembly module that they load on first use.
import { download, importing, once } from '../core/download';
import wasmUrl from '../wasm/files.wasm?url';
import { supplyOwn } from '../wasm/glassnet';
import type { Choices, DataFile, OwnData, Preview } from '../wasm/glassnet_files';
import { inTurn } from './turns';

export interface Source {
  /** Tells one file from another across threads and in storage, where a blob is a new object each time. */
  id: string;
  name: string;
  blob: Blob;
}

let open: { id: string; file: DataFile } | undefined;

/** The data that `data=own` stands for. */
export let ownData: OwnData | undefined;

export const loadFiles = once(async () => {
  const what = 'The part of Glassnet that handles files';
  const [files, module] = await Promise.all([
    importing(what, import('../wasm/glassnet_files')),
    download(what, wasmUrl, WebAssembly.compile),
  ]);
  files.initSync({ module });
  return files;
});

function close(): void {
  const file = open?.file;
  open = undefined;
  file?.free();
}

async function opened({ id, blob }: Source): Promise<DataFile> {
  const { DataFile } = await loadFiles();
  if (open?.id !== id) {
    close();
    open = { id, file: new DataFile(new Uint8Array(await blob.arrayBuffer())) };
  }
  return open.file;
}

async function load(source: Source, choices: Choices): Promise<OwnData> {
  const loaded = (await opened(source)).load(choices);
  close();
  ownData?.free();
  ownData = loaded;
  return loaded;
}

export const fileCalls = inTurn({
  /** Returns a copy, which stays readable when the file on disk changes. */
  async copyFile(file: Blob): Promise<Blob> {
    (await loadFiles()).checkSize(file.size);
    return new Blob([await file.arrayBuffer()]);
  },

  async previewFile(source: Source, choices: Choices): Promise<Preview> {
    return (await opened(source)).preview(choices);
  },

  async useFile(source: Source, choices: Choices): Promise<void> {
    supplyOwn((await load(source, choices)).packedTable());
  },

  /** After Undo, when the core has taken an earlier table back by itself. */
  async restoreFile(source: Source, choices: Choices): Promise<void> {
    await load(source, choices);
  },

  closeFile: close,
});
