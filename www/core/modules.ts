// Fetches and compiles the core, once for all threads.
import wholeUrl from '../wasm/core.wasm?url';
import sequelUrl from '../wasm/sequel.wasm?url';
import starterUrl from '../wasm/starter.wasm?url';
import { download, once } from './download';
import { type Core, complete, instantiate, SEQUEL } from './instance';

/** The offline file holds everything anyway, and so has only the whole core. */
const IS_HOSTED = import.meta.env.MODE === 'production';

/** A module with one function, which makes a vector: `(func (drop (i8x16.splat (i32.const 0))))`. */
const SIMD_SAMPLE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11,
];

export const canRunCore = (): boolean =>
  typeof WebAssembly === 'object' && WebAssembly.validate(new Uint8Array(SIMD_SAMPLE));

/** What a new worker is started on. */
export let core: Core;

export async function loadCore(mayBeStarter: boolean): Promise<void> {
  const compile = (url: string): Promise<WebAssembly.Module> =>
    download('Glassnet', url, WebAssembly.compile);
  core =
    IS_HOSTED && mayBeStarter
      ? { module: await compile(starterUrl), sequel: new URL(sequelUrl, location.href).href }
      : { module: await compile(wholeUrl) };
  instantiate(core);
}

/** Gives nothing if the core was whole from the start. */
export const loadSequel = once(async (): Promise<WebAssembly.Module | undefined> => {
  if (typeof core.sequel !== 'string') return undefined;
  const sequel = await download(SEQUEL, core.sequel, WebAssembly.compile);
  complete(sequel);
  core = { ...core, sequel };
  return sequel;
});
