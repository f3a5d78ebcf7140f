// The worker's calls for the user's files, and the WebAssembly module that they load on first use.
import { download, once } from '../core/download';
import wasmUrl from '../wasm/files.wasm?url';
import { supplyOwn } from '../wasm/glassnet';
import init, { type Choices, checkSize, DataFile, type OwnData, type Preview } from '../wasm/glassnet_files';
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

/** Await this before calling anything in `glassnet_files`. */
export const startFiles = once(() =>
  download('The part of Glassnet that handles files', wasmUrl, (bytes) => init({ module_or_path: bytes })),
);

function close(): void {
  const file = open?.file;
  open = undefined;
  file?.free();
}

async function opened({ id, blob }: Source): Promise<DataFile> {
  await startFiles();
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
    await startFiles();
    checkSize(file.size);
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
