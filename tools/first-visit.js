// Rehearses a first visit on a traced core, to learn which functions the starter must hold.
// What is left out here still works, but costs the reader a download.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

/** The changes that the playground takes without the sequel, each from the one before. */
const CHANGES = [
  {},
  { rate: '0.0123', momentum: '0.5' },
  { rate: '0.02' },
  { rate: '0.03' },
  { noise: '0.1', size: '200', validation: '30' },
  { hidden: '4,2', seed: '7' },
  { data: 'xor' },
  { data: 'circle' },
  { data: 'moons' },
];

/** Plotters draws on it, and nothing comes of that. */
function blankCanvas() {
  const context = new Proxy({}, { get: () => () => {} });
  globalThis.CanvasRenderingContext2D = { [Symbol.hasInstance]: () => true };
  return { width: 1600, height: 800, getContext: () => context };
}

function drawCharts(core, { plot, curves, marks }) {
  const look = { scale: 4, font: 'sans-serif', ink: [0, 0, 0], grid: [0, 0, 0] };
  const draw = (chart) => core.drawChart(blankCanvas(), 1600, 800, chart, look);
  draw({ x: plot.plane.x, y: plot.plane.y });
  for (const log of [false, true]) {
    draw({
      x: { title: 'Epoch', range: log ? [0, 10] : undefined },
      y: { title: 'Error', log },
      series: curves.map((points, at) => ({ points, colour: [0, 0, 0], width: 1, dashed: at > 0, dot: at })),
      flags: marks.map(({ epoch }) => ({ x: epoch, label: 'Change' })),
      grid: true,
    });
  }
}

function look(core, session, moving) {
  session.takeHalt();
  const selected = { layer: 0, unit: 0, input: 0 };
  session.show({
    axes: undefined,
    regions: true,
    window: { size: 10, first: [] },
    selected,
    studies: {},
    moving,
  });
  session.study();
  drawCharts(core, session.snapshot());
  session.record();
  session.state();
}

/** The main thread should never have to block for the sequel, so its calls are tried widely. */
function trySettings(core, start) {
  for (const { key, control } of core.settingTable()) {
    const texts = control.options?.map(([option]) => option) ?? [
      'on',
      '1',
      String(control.max),
      String(control.min),
    ];
    for (const text of [...texts, 'wrong']) {
      core.shortestPairs(start, core.readSettings(start, [[key, text]]).pairs);
    }
  }
  core.readSettings(start, [['wrong', '']]);
  core.freshSeed();
}

/** The positions of the functions that ran. */
export async function rehearse(bindings, traced) {
  const core = await import(pathToFileURL(bindings));
  const exported = core.initSync({ module: readFileSync(traced) });
  const start = core.readSettings([], []).pairs;
  trySettings(core, start);
  const session = new core.Session(start);
  session.open(start, { weights: '', points: '', removed: '', live: '', epoch: '' });
  let settings = start;
  for (const change of CHANGES) {
    settings = core.readSettings(settings, Object.entries(change)).pairs;
    core.shortestPairs(start, settings);
    core.wantedFile(settings);
    session.apply(settings, '');
    look(core, session, false);
    session.presentPattern();
    look(core, session, false);
    // Far enough for the curves and the checkpoints to be thinned.
    const goal = session.epoch + (change === CHANGES[0] ? 3000 : 100);
    while (session.epoch < goal && !session.trainTowards(goal));
    look(core, session, true);
  }
  // Two sliders, moved before any more training.
  for (const change of [
    ['rate', '0.05'],
    ['momentum', '0.6'],
  ]) {
    settings = core.readSettings(settings, [change]).pairs;
    session.apply(settings, '');
  }
  look(core, session, true);
  // As after a breakdown, which the sequel's absence may be the cause of.
  session.apply(core.readSettings(settings, [['rate', '0.1']]).pairs, '');
  session.trainTowards(session.epoch + 1);
  const { settings: first, script } = session.record();
  session.open(first, script);
  while (session.study());
  session.reset();
  session.undo();
  const flags = Object.entries(exported).filter(([name, flag]) => name.startsWith('ran:') && flag.value);
  return flags.map(([name]) => name.slice('ran:'.length));
}
