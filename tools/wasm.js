// Compiles the two modules to www/wasm: each with its JavaScript bindings and their types.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { installWasmTarget, WASM_TARGET } from './setup.js';
import { output, root, run, runScript } from './shell.js';

const FOR_THE_PAGE = ['--locked', '--lib', '--target', WASM_TARGET];

/** Selects the core as the page uses it, so that clippy checks exactly what is built. */
export const WASM_CORE = [...FOR_THE_PAGE, '--no-default-features', '--features', 'web'];

/** The module for files, which the page loads on first use. */
export const WASM_FILES = [...FOR_THE_PAGE, '--package', 'glassnet-files'];

export function buildWasm() {
  installWasmTarget();
  run('cargo', ['rustc', '--crate-type=cdylib', '--release', ...WASM_CORE]);
  bind('glassnet', 'core');
  run('cargo', ['build', '--release', ...WASM_FILES]);
  bind('glassnet_files', 'files');
}

function bind(crate, name) {
  const { target_directory } = JSON.parse(output('cargo', ['metadata', '--no-deps', '--format-version=1']));
  const compiled = join(target_directory, WASM_TARGET, `release/${crate}.wasm`);
  const folder = join(root, 'www/wasm');
  const optimised = join(folder, `${name}.wasm`);
  if (existsSync(optimised) && statSync(optimised).mtimeMs > statSync(compiled).mtimeMs) return;

  const bindgen = ['run', '--locked', '--quiet', '--profile=tool', '--package=bindgen', '--example=bindgen'];
  run('cargo', [...bindgen, '--', compiled, folder]);
  const bound = join(folder, `${crate}_bg.wasm`);
  runScript('binaryen/bin/wasm-opt', ['-O2', '--strip-debug', bound, '-o', optimised]);
}
