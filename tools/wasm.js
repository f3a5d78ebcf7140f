// Compiles the core to www/wasm: the module, its JavaScript bindings and their types.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { installWasmTarget, WASM_TARGET } from './setup.js';
import { output, root, run, runScript } from './shell.js';

/** Selects the core as the page uses it, so that clippy checks exactly what is built. */
export const WASM_CORE = [
  '--locked',
  '--lib',
  '--no-default-features',
  '--features',
  'web',
  '--target',
  WASM_TARGET,
];

export function buildWasm() {
  installWasmTarget();
  run('cargo', ['rustc', '--crate-type=cdylib', '--release', ...WASM_CORE]);

  const { target_directory } = JSON.parse(output('cargo', ['metadata', '--no-deps', '--format-version=1']));
  const compiled = join(target_directory, WASM_TARGET, 'release/glassnet.wasm');
  const folder = join(root, 'www/wasm');
  const optimised = join(folder, 'core.wasm');
  if (existsSync(optimised) && statSync(optimised).mtimeMs > statSync(compiled).mtimeMs) return;

  run('cargo', [
    'run',
    '--locked',
    '--quiet',
    '--profile=tool',
    '--package',
    'bindgen',
    '--',
    compiled,
    folder,
  ]);
  runScript('binaryen/bin/wasm-opt', [
    '-O2',
    '--strip-debug',
    join(folder, 'glassnet_bg.wasm'),
    '-o',
    optimised,
  ]);
}
