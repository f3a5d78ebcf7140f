// This thread's instance of the core. It may begin as the starter, which hands over to the sequel.
import { __wbg_reset_state, initSync } from '../wasm/glassnet';
import { downloadNow, LoadError } from './download';

/** The compiled core, as one thread gives it to another. */
export interface Core {
  module: WebAssembly.Module;
  /** If the module is the starter: the sequel, or until that is compiled its address. */
  sequel?: WebAssembly.Module | string;
}

export const SEQUEL = 'The rest of Glassnet';

/** A call into the core was cut short, because its sequel did not come. */
class Stranded extends LoadError {}

let core: Core;
let isComplete = false;

/** `whileWaiting` is called before the thread blocks to fetch the sequel. */
export function instantiate(given: Core, whileWaiting?: () => void): void {
  core = { ...given };
  initSync({ module: core.module });
  if (core.sequel instanceof WebAssembly.Module) complete(core.sequel);
  // `src/web/sequel.rs` calls it, on the way into any function that the starter lacks.
  const loadSequelNow = (): void => {
    if (isComplete || typeof core.sequel !== 'string') return;
    whileWaiting?.();
    try {
      complete(new WebAssembly.Module(downloadNow(core.sequel)));
    } catch (error) {
      throw new Stranded(SEQUEL, error);
    }
  };
  Object.assign(globalThis, { loadSequelNow });
}

export const isWhole = (): boolean => typeof core.sequel !== 'string';

export function complete(sequel: WebAssembly.Module): void {
  if (isComplete) return;
  const starter = initSync({ module: core.module }) as unknown as WebAssembly.ModuleImports;
  new WebAssembly.Instance(sequel, { starter });
  [core.sequel, isComplete] = [sequel, true];
}

/** Whether a call ended without Rust's knowledge, so that the instance's memory cannot be trusted. */
export function isFatal(error: unknown): boolean {
  // The words of Chromium, of Firefox, and of wasm-bindgen for a session that is stuck in a call.
  const isNamed =
    error instanceof Error &&
    /^(Maximum call stack|too much recursion|recursive use of an object)/.test(error.message);
  return error instanceof WebAssembly.RuntimeError || error instanceof Stranded || isNamed;
}

export function describeFault(error: unknown): string {
  return error instanceof LoadError ? error.message : `The computation broke down (${error}).`;
}

/** Puts a fresh instance in place of a broken one. The main thread keeps nothing in its own. */
export function renewInstance(): void {
  __wbg_reset_state();
  isComplete = false;
  if (core.sequel instanceof WebAssembly.Module) complete(core.sequel);
}
