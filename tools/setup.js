// Installs what is missing. Each step does nothing when its work is already done.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { requireRustup } from './requirements.js';
import { fail, findOnPath, isExecutable, output, root, run, runScript } from './shell.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';

export function installPackages() {
  const installed = join(root, 'node_modules/.package-lock.json');
  const wanted = statSync(join(root, 'package-lock.json')).mtimeMs;
  if (existsSync(installed) && statSync(installed).mtimeMs >= wanted) return;
  const npm = process.env.npm_execpath ?? fail('Start this through npm, as in "npm start".');
  // npm hands down its own flags, such as those of "npm pack --dry-run".
  run(process.execPath, [npm, 'ci', '--include=dev', '--no-dry-run', '--no-global']);
}

export function installWasmTarget() {
  const library = output('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET]);
  if (library && existsSync(library)) return;
  requireRustup(`Rust's ${WASM_TARGET} target`);
  run('rustup', ['target', 'add', WASM_TARGET]);
}

export function installRustLinters() {
  if (output('cargo', ['fmt', '--version']) && output('cargo', ['clippy', '--version'])) return;
  requireRustup('rustfmt and clippy');
  run('rustup', ['component', 'add', 'rustfmt', 'clippy']);
}

/** The tests run the exported Python and SQL in it. */
export function installPython() {
  const works = () => output('python3', ['-c', 'import sqlite3; print(sqlite3.sqlite_version)']);
  if (works() || (installByApt('python3') && works())) return;
  fail('The tests need Python 3 with its sqlite3 module, as "python3". Install it and try again.');
}

/** The path of a Chromium, installed if need be. */
export async function chromiumPath() {
  const find = () => findOnPath(['chromium', 'chromium-browser', 'google-chrome']);
  const found = process.env.CHROMIUM_PATH ?? find() ?? (installByApt('chromium') ? find() : undefined);
  if (found) return found;
  const { chromium } = await import('@playwright/test');
  if (!isExecutable(chromium.executablePath())) {
    runScript('@playwright/test/cli.js', ['install', 'chromium']);
  }
  return chromium.executablePath();
}

/** The path of a Firefox, installed if that is possible. */
export function firefoxPath() {
  const find = () => findOnPath(['firefox-esr', 'firefox']);
  const found = process.env.FIREFOX_PATH ?? find() ?? (installByApt('firefox-esr') ? find() : undefined);
  return found ?? fail('These checks need Firefox. Install it, or set FIREFOX_PATH.');
}

function installByApt(name) {
  if (process.getuid?.() !== 0 || !findOnPath(['apt-get'])) return false;
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', name], { DEBIAN_FRONTEND: 'noninteractive' });
  return true;
}
