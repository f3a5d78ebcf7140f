// What the npm commands do.
import { resolve } from 'node:path';
import { requireNode, requireRust } from './requirements.js';
import { chromiumPath, firefoxPath, installPackages, installPython, installRustLinters } from './setup.js';
import { root, run, runScript } from './shell.js';
import { buildWasm, WASM_CORE, WASM_FILES } from './wasm.js';

const [task, ...options] = process.argv.slice(2);
const vite = (...args) => runScript('vite/bin/vite.js', args);

async function build() {
  await buildWasm();
  vite('build');
  vite('build', '--mode', 'offline');
}

function lint() {
  installRustLinters();
  const strictly = ['--', '-D', 'warnings'];
  run('cargo', ['fmt', '--all', '--check']);
  run('cargo', [
    'clippy',
    '--locked',
    '--workspace',
    '--exclude=glassnet-files',
    '--exclude=glassnet-web',
    '--all-targets',
    ...strictly,
  ]);
  run('cargo', ['clippy', ...WASM_CORE, ...strictly]);
  run('cargo', ['clippy', ...WASM_FILES, ...strictly]);
  runScript('@biomejs/biome/bin/biome', ['ci', '--error-on-warnings']);
  runScript('typescript/bin/tsc', []);
}

async function test(browsers = {}) {
  installPython();
  await build();
  lint();
  run('cargo', ['test', '--locked']);
  run(process.execPath, ['--test', 'tests/install/requirements.js', 'tests/install/serving.js']);
  const env = { CHROMIUM_PATH: await chromiumPath(), ...browsers };
  runScript('@playwright/test/cli.js', ['test', ...options], env);
}

const tasks = {
  build,
  prepare: build,
  test,
  async start() {
    await build();
    vite('preview', ...options);
  },
  async dev() {
    await buildWasm();
    vite(...options);
  },
  async 'test:full'() {
    await test({ FIREFOX_PATH: firefoxPath(), FULL_CHECKS: 'yes' });
    run('cargo', ['test', '--locked', '--test', 'core', '--test', 'files'], { PROPTEST_CASES: '5000' });
    run('cargo', ['test', '--locked', '--test', 'fuzz'], { FUZZ_TIMES: '10' });
    run('cargo', ['doc', '--locked', '--no-deps'], { RUSTDOCFLAGS: '-D warnings' });
    run(process.execPath, ['--test', 'tests/install/packages.js'], { CHROMIUM_PATH: await chromiumPath() });
  },
  async bench() {
    await build();
    run(process.execPath, ['benches/run.js', ...options], { CHROMIUM_PATH: await chromiumPath() });
  },
};

/** npm prepares a package when it packs it or takes it from git, but also on every install of its own. */
function isOwnInstall() {
  const { npm_command, npm_config_local_prefix = '', npm_config_global } = process.env;
  const isHere = resolve(npm_config_local_prefix) === resolve(root) && npm_config_global !== 'true';
  return task === 'prepare' && isHere && ['install', 'ci'].includes(npm_command);
}

if (!isOwnInstall()) {
  requireNode();
  requireRust();
  installPackages();
  await tasks[task]();
}
