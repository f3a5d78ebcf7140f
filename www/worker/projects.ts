// The project file, which docs/keeping.md describes. It can be large, so it is read and written here.
import type { Choices } from '../wasm/glassnet_files';

const FORMAT = 'glassnet-project';
const VERSION = 1;
/** Room for the largest data file, in base64, and for the largest networks. */
const MOST_BYTES = 100 << 20;
const MOST_PAGES = 32;

/** All that it takes to open a page again as it is, given its data. */
export interface Capture {
  /** A fragment. */
  link: string;
  /** Spares the replay. */
  state?: Uint8Array;
}

export interface Project {
  /** The first is the one to show. */
  pages: Capture[];
  data?: { name: string; blob: Blob; choices: Choices };
}

/** Only workers have it. */
declare const FileReaderSync: new () => { readAsDataURL(blob: Blob): string };

const encoded = (bytes: BlobPart): string =>
  new FileReaderSync().readAsDataURL(new Blob([bytes])).split(',')[1] ?? '';

function decoded(base64: unknown): Uint8Array<ArrayBuffer> | undefined {
  try {
    const text = atob(base64 as string);
    return typeof base64 === 'string'
      ? new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))
      : undefined;
  } catch {
    return undefined;
  }
}

function damaged(how: string): never {
  throw new Error(`The project is damaged: ${how}.`);
}

function parsed(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return damaged('it is cut off, or is not JSON');
  }
}

function pageIn(page: { link?: unknown; state?: unknown } | null, at: number): Capture {
  const link = page?.link;
  if (typeof link !== 'string' || !link.startsWith('#')) damaged(`page ${at + 1} has no link`);
  // A state only spares a replay, so a bad one is passed over.
  return { link, state: decoded(page?.state) };
}

function dataIn({ name, choices, base64 }: Record<string, unknown>): Project['data'] {
  const bytes = decoded(base64) ?? damaged('its data is not base64');
  if (typeof name !== 'string' || !choices) damaged('its data has no name or no choices');
  return { name, blob: new Blob([bytes]), choices: choices as Choices };
}

export const projectCalls = {
  writeProject({ pages, data }: Project): Blob {
    const project = {
      format: FORMAT,
      version: VERSION,
      pages: pages.map(({ link, state }) => ({ link, state: state && encoded(state as BlobPart) })),
      data: data && { name: data.name, choices: data.choices, base64: encoded(data.blob) },
    };
    const file = new Blob([JSON.stringify(project, null, 2), '\n'], { type: 'application/json' });
    if (file.size > MOST_BYTES) throw new Error(`The project would be larger than ${MOST_BYTES >> 20} MB.`);
    return file;
  },

  /** Nothing, if the file is some other JSON and `isNamedSo` is false. */
  async readProject(file: Blob, isNamedSo: boolean): Promise<Project | undefined> {
    if (file.size > MOST_BYTES) throw new Error(`The file is larger than ${MOST_BYTES >> 20} MB.`);
    const text = await file.text();
    if (!isNamedSo && !new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text)) return undefined;
    const { format, version, pages, data } = parsed(text);
    if (format !== FORMAT) return undefined;
    if (typeof version === 'number' && version > VERSION) {
      throw new Error(
        `The project comes from a newer Glassnet: its version is ${version}, and this one reads ${VERSION}.`,
      );
    }
    if (version !== VERSION) damaged('it has no version');
    if (!Array.isArray(pages) || !pages.length || pages.length > MOST_PAGES)
      damaged(`it must list 1 to ${MOST_PAGES} pages`);
    return { pages: pages.map(pageIn), data: data ? dataIn(data as Record<string, unknown>) : undefined };
  },
};
