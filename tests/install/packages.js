// The four ways to install Glassnet, each from a copy of the working tree and outside the checkout.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium, expect } from '@playwright/test';
import { findOnPath, output, root } from '../../tools/shell.js';
import { scratchFolder, serve } from './helpers.js';

const { target_directory, packages } = JSON.parse(
  output('cargo', ['metadata', '--no-deps', '--format-version=1']),
);
/** A user's shell, in which npm has set nothing, but with the dependencies already compiled. */
const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?!config_reg)/.test(name))),
  CARGO_TARGET_DIR: target_directory,
};

function run(cwd, command, args, env = ENV) {
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 26 });
}

/** A repository of what would be committed. */
function snapshot() {
  const folder = scratchFolder();
  const listed = run(root, 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of listed.split('\0').filter((file) => file && existsSync(join(root, file)))) {
    cpSync(join(root, file), join(folder, file));
  }
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  run(folder, 'git', ['init']);
  run(folder, 'git', ['add', '--all']);
  run(folder, 'git', [...settings.flatMap((setting) => ['-c', setting]), 'commit', '--message=Snapshot']);
  return pathToFileURL(folder).href;
}

const repository = snapshot();

/** Installs into an empty project, and has the served page fetch a data set and find its rules. */
async function checkPage(context, source, env) {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', ['install', source], env);
  const address = await serve(context, join(project, 'node_modules/.bin/glassnet-serve'), env);

  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${address}#lesson=rules&data=penguins&find=on`);
  const rules = page.getByRole('list', { name: 'Rules', exact: true });
  await expect(rules).toContainText('Gentoo', { timeout: 60_000 });
}

/** The profile of the tests, whose dependencies are compiled, stands in for the release one. */
function checkCommandLine(source) {
  const folder = scratchFolder();
  run(folder, 'cargo', ['install', '--locked', '--debug', '--root', folder, ...source]);
  assert.deepEqual(readdirSync(join(folder, 'bin')), ['glassnet']);
  const rules = run(folder, join(folder, 'bin/glassnet'), ['rules', join(root, 'src/data/sets/iris.csv')]);
  assert.match(rules, /setosa: 50 of 50 found/);
}

test('the tarball from npm pack serves the page, with no Rust', async (context) => {
  const [folder, tools] = [scratchFolder(), scratchFolder()];
  run(root, 'npm', ['pack', '--pack-destination', folder]);
  for (const name of ['node', 'npm', 'sh']) symlinkSync(findOnPath([name]), join(tools, name));
  await checkPage(context, join(folder, readdirSync(folder)[0]), { ...ENV, PATH: tools });
});

test('npm install from a git URL builds and serves the page', (context) =>
  checkPage(context, `git+${repository}`, ENV));

test('the crate from cargo package gives the command line', () => {
  const folder = scratchFolder();
  const crate = `glassnet-${packages.find(({ name }) => name === 'glassnet').version}`;
  run(root, 'cargo', ['package', '--locked', '--allow-dirty', '--no-verify']);
  run(folder, 'tar', ['-xmzf', join(target_directory, 'package', `${crate}.crate`)]);
  checkCommandLine(['--path', join(folder, crate)]);
});

test('cargo install from a git URL gives the command line', () => checkCommandLine(['--git', repository]));
