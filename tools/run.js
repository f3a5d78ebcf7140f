// What the npm commands do.
import { chromiumPath, firefoxPath, installPackages, installPython, installRustLinters } from './setup.js';
import { run, runScript } from './shell.js';
import { buildWasm, WASM_CORE, WASM_FILES } from './wasm.js';

const [task, ...options] = process.argv.slice(2);
const vite = (...args) => runScript('vite/bin/vite.js', args);

function build() {
  buildWasm();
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
    '--exclude',
    'glassnet-files',
    '--all-targets',
    ...strictly,
  ]);
  run('cargo', ['clippy', ...WASM_CORE, ...strictly]);
  run('cargo', ['clippy', ...WASM_FILES, ...strictly]);
  runScript('@biomejs/biome/bin/biome', ['ci', '--error-on-warnings']);
  runScript('typescript/bin/tsc', []);
}

async function test(browsers = {}) {
  build();
  lint();
  installPython();
  run('cargo', ['test', '--locked']);
  const env = { CHROMIUM_PATH: await chromiumPath(), ...browsers };
  runScript('@playwright/test/cli.js', ['test', ...options], env);
}

const tasks = {
  build,
  test,
  start() {
    build();
    vite('preview', ...options);
  },
  dev() {
    buildWasm();
    vite(...options);
  },
  async 'test:full'() {
    await test({ FIREFOX_PATH: firefoxPath(), FULL_CHECKS: 'yes' });
    run('cargo', ['test', '--locked', '--test', 'core', '--test', 'files'], { PROPTEST_CASES: '5000' });
    run('cargo', ['package', '--locked', '--allow-dirty']);
  },
  async bench() {
    buildWasm();
    run(process.execPath, ['benches/training.js', ...options], { CHROMIUM_PATH: await chromiumPath() });
  },
};

installPackages();
await tasks[task]();
