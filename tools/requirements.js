// What must be there already, since it cannot be installed for the user. Each message says what to get.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fail, output, root } from './shell.js';

const LINKERS = {
  darwin: 'Run "xcode-select --install"',
  win32: 'Install the Visual Studio Build Tools, with "Desktop development with C++",',
  linux: 'Install gcc ("sudo apt install build-essential" on Debian and Ubuntu)',
};

const read = (file) => readFileSync(join(root, file), 'utf8');
const isOlder = (version, least) => version.localeCompare(least, 'en', { numeric: true }) < 0;

/** The ranges in `engines` are each `^x.y.z` or `>=x.y.z`. */
export function requireNode() {
  const [wanted, found] = [JSON.parse(read('package.json')).engines.node, process.versions.node];
  const suits = ([, sign, least]) =>
    !isOlder(found, least) && (sign === '>=' || found.split('.')[0] === least.split('.')[0]);
  if ([...wanted.matchAll(/(\^|>=)([\d.]+)/g)].some(suits)) return;
  fail(`Glassnet needs Node ${wanted}, and this is ${found}. Install a newer one from https://nodejs.org.`);
}

export function requireRust() {
  const [, least] = read('Cargo.toml').match(/^rust-version = "(.*)"/m);
  const found = output('cargo', ['--version']) && output('rustc', ['--version']);
  if (!found) {
    fail(
      `Glassnet needs Rust ${least} or later. Install it from https://rustup.rs, or run "rustup default stable" if you have rustup, and try again in a new terminal.`,
    );
  }
  if (isOlder(found.split(' ')[1], least)) {
    fail(
      `Glassnet needs Rust ${least} or later, and this is ${found}. Run "rustup update", or install it from https://rustup.rs.`,
    );
  }
  requireLinker();
}

/** Even a build for WebAssembly links its macros for this computer. */
function requireLinker() {
  const folder = mkdtempSync(join(tmpdir(), 'glassnet-'));
  const { stderr } = spawnSync('rustc', ['-', '--out-dir', folder], {
    input: 'fn main() {}',
    encoding: 'utf8',
  });
  rmSync(folder, { recursive: true });
  if (!/linker `.*` not found|xcrun: error|xcode-select/.test(stderr)) return;
  fail(`Rust needs a linker, and finds none. ${LINKERS[process.platform] ?? 'Install cc'} and try again.`);
}

export function requireRustup(purpose) {
  if (output('rustup', ['--version'])) return;
  fail(
    `Glassnet needs ${purpose}, and there is no rustup to add that. Install it with the package manager that gave you Rust, or install Rust from https://rustup.rs.`,
  );
}
