import { type Remote, wrap } from 'comlink';
import wasmUrl from '../wasm/core.wasm?url';
import init from '../wasm/glassnet';
import type { Api } from './worker';
import Thread from './worker?worker';

export const worker: Remote<Api> = wrap<Api>(new Thread());

/** Compiles the core once, for the worker, which computes, and for this thread, which draws charts. */
export async function startCore(): Promise<void> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`the core did not load: status ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await Promise.all([init({ module_or_path: module }), worker.start(module)]);
}
