/** A part of Glassnet that the network did not bring. Asking for it again may work. */
export class LoadError extends Error {
  override name = 'LoadError';

  constructor(what: string, cause: unknown) {
    const why = cause instanceof Error ? cause.message : String(cause);
    super(`${what} did not load (${why}). Check the connection, and try again.`);
  }
}

/** `read` makes something of the bytes, and throws if they are not what was asked for. */
export async function download<T>(
  what: string,
  url: string,
  read: (bytes: ArrayBuffer) => T | Promise<T>,
): Promise<T> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await read(await response.arrayBuffer());
  } catch (error) {
    throw error instanceof WebAssembly.RuntimeError ? error : new LoadError(what, error);
  }
}

/** Gives the failure of an `import()` words for the reader. */
export function importing<T>(what: string, script: Promise<T>): Promise<T> {
  return script.catch(() => {
    throw new LoadError(what, 'a script is missing');
  });
}

/** Blocks the thread. It is for a caller that cannot wait, as WebAssembly cannot. */
export function downloadNow(url: string): Uint8Array<ArrayBuffer> {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  // On the main thread such a request gives only text. In this encoding a letter is a byte.
  request.overrideMimeType('text/plain; charset=x-user-defined');
  try {
    request.send();
  } catch {
    throw new Error('no answer');
  }
  if (request.status !== 200) throw new Error(`status ${request.status}`);
  const text = request.responseText;
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

/** Loads once, however often it is called. After a failure, the next call tries again. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return (): Promise<T> => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
