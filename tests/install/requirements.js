// On a computer that lacks something, the message says what to install.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { output, root } from '../../tools/shell.js';
import { scratchFolder } from './helpers.js';

/** Stand-ins for a Rust that came from a package manager, without the WebAssembly target. */
const rust = (version) => ({ cargo: `echo cargo ${version}`, rustc: `echo rustc ${version}` });

/** What a task says when `folder` is the whole PATH, with these shell scripts in it. */
function refusal(task, scripts, { node = process.versions.node, folder = scratchFolder() } = {}) {
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const version = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${node}'})`;
  const { status, stderr } = spawnSync(process.execPath, ['--import', version, 'tools/run.js', task], {
    cwd: root,
    env: { ...process.env, PATH: folder },
    encoding: 'utf8',
  });
  assert.equal(status, 1, stderr);
  return stderr;
}

test('a Node that Vite does not run on is named, and the next one is let through', () => {
  for (const node of ['18.20.8', '20.18.3', '21.7.3', '22.11.0']) {
    assert.match(refusal('build', {}, { node }), new RegExp(`this is ${node}.*nodejs.org`));
  }
  for (const node of ['20.19.0', '22.12.0', '24.0.0']) {
    assert.match(refusal('build', {}, { node }), /needs Rust.*Install it from https:\/\/rustup.rs/);
  }
});

test('an old Rust is to be updated', () => {
  assert.match(refusal('build', rust('1.89.0')), /Rust 1\.90 or later.*1\.89\.0.*rustup update/);
});

test('without rustup, the missing target is named', () => {
  for (const version of ['1.90.0', '1.100.0']) {
    assert.match(refusal('build', rust(version)), /wasm32-unknown-unknown target.*no rustup/);
  }
});

test('the real compiler without a linker asks for one', () => {
  const folder = scratchFolder();
  symlinkSync(join(output('rustc', ['--print', 'sysroot']), 'bin/rustc'), join(folder, 'rustc'));
  assert.match(refusal('build', { cargo: 'echo cargo' }, { folder }), /needs a linker.*(gcc|xcode)/);
});

test('the tests ask for Python before they build anything', () => {
  assert.match(refusal('test', rust('1.90.0')), /need Python 3/);
});
