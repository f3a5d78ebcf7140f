// Compiles the modules to www/wasm, with their JavaScript bindings and the types of those.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { rehearse } from './first-visit.js';
import { installWasmTarget, WASM_TARGET } from './setup.js';
import { output, root, run, runScript } from './shell.js';

const FOR_THE_PAGE = ['--locked', '--lib', '--target', WASM_TARGET];
const FOLDER = join(root, 'www/wasm');

/** Selects the core as the page uses it, so that clippy checks exactly what is built. */
export const WASM_CORE = [...FOR_THE_PAGE, '--package', 'glassnet-web'];

/** The module for files, which the page loads on first use. */
export const WASM_FILES = [...FOR_THE_PAGE, '--package', 'glassnet-files'];

export async function buildWasm() {
  installWasmTarget();
  await buildCore();
  buildFiles();
}

/** Leaves the whole core.wasm, and the same cut into starter.wasm and sequel.wasm. */
export async function buildCore() {
  run('cargo', ['rustc', '--release', ...WASM_CORE, '--', '-C', 'link-arg=--emit-relocs']);
  const [linked, named, traced] = ['glassnet_web', 'named', 'traced'].map(compiled);
  if (isFresh('core.wasm', linked, join(root, 'tools/first-visit.js'))) return;
  // The cut goes by functions and their names, so none may be folded into another.
  // No address is below 1024, so constant offsets can be folded into loads.
  bind(linked, 'glassnet', named, ['--no-inline=*', '--low-memory-unused', '-O2', '--debuginfo']);
  tool('starter', 'trace', named, traced);
  const used = await rehearse(join(FOLDER, 'glassnet.js'), traced);
  tool('starter', 'split', named, linked, used.join(), FOLDER);
}

function buildFiles() {
  run('cargo', ['build', '--release', ...WASM_FILES]);
  const linked = compiled('glassnet_files');
  if (isFresh('files.wasm', linked)) return;
  bind(linked, 'glassnet_files', join(FOLDER, 'files.wasm'), ['-O2', '--strip-debug']);
}

function compiled(name) {
  const { target_directory } = JSON.parse(output('cargo', ['metadata', '--no-deps', '--format-version=1']));
  return join(target_directory, WASM_TARGET, `release/${name}.wasm`);
}

function isFresh(name, ...sources) {
  const product = join(FOLDER, name);
  return existsSync(product) && sources.every((path) => statSync(product).mtimeMs > statSync(path).mtimeMs);
}

function tool(name, ...args) {
  const built = ['--locked', '--quiet', '--profile=tool', `--package=${name}`, `--example=${name}`];
  run('cargo', ['run', ...built, '--', ...args]);
}

function bind(linked, name, optimised, passes) {
  tool('bindgen', linked, FOLDER, name);
  runScript('binaryen/bin/wasm-opt', [...passes, join(FOLDER, `${name}_bg.wasm`), '-o', optimised]);
}
