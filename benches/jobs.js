// An analyst's jobs, through the page and the command line, on a table and on one ten times as long.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { output, run } from '../tools/shell.js';
import { memoryMeter } from './memory.js';
import { figure, heading, roundly } from './report.js';
import { choose, folder, tableOf, use } from './tables.js';

const ROWS = [10_000, 100_000];
/** Ten times the rows may take this much more of anything. Sorting them takes 12.5 times as long. */
const MOST_GROWTH = 13;

/** `measures` holds, for each length of table, a number for each name. */
function growths([usual, large], unit) {
  for (const name of Object.keys(usual)) {
    const note = `${roundly(usual[name])}${unit}, then ${roundly(large[name])}${unit}`;
    figure(name, large[name] / usual[name], '×', { most: MOST_GROWTH, note });
  }
}

async function onPage(glassnet, page, path) {
  const [seconds, megabytes] = [{}, await memoryMeter(page)];
  const time = async (name, work) => {
    const start = performance.now();
    await work();
    seconds[name] = (performance.now() - start) / 1000;
  };
  const download = async (group, name) => {
    await glassnet.press('Export');
    const button = page.getByRole('group', { name: group, exact: true }).getByRole('button', { name });
    const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
    await file.path();
  };
  await glassnet.open('lesson=rules');
  await time('Opening', () => choose(glassnet, path));
  await time('Taking into use', () => use(glassnet));
  await glassnet.press('Find rules');
  await time('Finding rules', () =>
    page.getByRole('list', { name: 'Rules' }).getByText('x6').first().waitFor(),
  );
  await time('Cross-validation', () => glassnet.readout('Cross-validated').getByText(/\d%/).waitFor());
  await time('Predicting', () => download('Predictions', 'These rows'));
  await time('Exporting SQL', () => download('Rules', 'SQL'));
  return { seconds, memory: { 'Memory after all of them': await megabytes() } };
}

/** Node cannot tell a child's peak memory. Linux gives it in kilobytes and macOS in bytes. */
const MEASURE = `import json, resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[2:], stdout=open(sys.argv[1], "w"), stderr=subprocess.DEVNULL, check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
print(json.dumps([time.perf_counter() - start, peak]))`;

function onCommandLine(path) {
  const { target_directory } = JSON.parse(output('cargo', ['metadata', '--no-deps', '--format-version=1']));
  const [command, rules, other] = [
    join(target_directory, 'release/glassnet'),
    join(folder, 'rules.json'),
    join(folder, 'out'),
  ];
  const [seconds, memory] = [{}, {}];
  const measure = (name, to, ...args) => {
    const printed = execFileSync('python3', ['-c', MEASURE, to, command, ...args]);
    [seconds[`${name}: time`], memory[`${name}: memory`]] = JSON.parse(printed);
    if (statSync(to).size === 0) throw new Error(`${name} printed nothing.`);
  };
  measure('Rules as a rule file', rules, 'rules', path, '--format', 'json');
  measure('Rules as SQL', other, 'rules', path, '--format', 'sql');
  measure('Predicting', other, 'predict', rules, path);
  return { seconds, memory };
}

function report(results) {
  growths(
    results.map(({ seconds }) => seconds),
    ' s',
  );
  growths(
    results.map(({ memory }) => memory),
    ' MB',
  );
}

export async function jobs({ visit }) {
  run('cargo', ['build', '--locked', '--quiet', '--release']);
  const [paths, onPages] = [ROWS.map(tableOf), []];
  heading('From 10,000 to 100,000 rows of 30 columns, on the page');
  for (const path of paths) onPages.push(await visit((glassnet, page) => onPage(glassnet, page, path)));
  report(onPages);
  figure('Opening 100,000 rows, in about a second', onPages[1].seconds.Opening, ' s', { most: 1.5 });
  heading('The same, on the command line');
  report(paths.map(onCommandLine));
  heading('Planted rules, against JRip');
  run('cargo', ['bench', '--locked', '--quiet', '--bench', 'rules', '--', 'planted']);
}
