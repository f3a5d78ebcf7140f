// The core beside ConvNetJS, brain.js and TensorFlow.js, on one thread.
import { OPERATIONS_A_SPIN, peakModule } from './peak.js';
import { figure, heading, misses, roundly } from './report.js';

/** The least ratio over the fastest peer: a pattern at a time, and in batches. */
const TARGETS = { '2-4-2-1': [5, 20], '2-8-8-8-1': [10, 20], '30-32-1': [15, 20], '64-128-64-1': [10, 10] };
const WIDEST = '64-128-64-1';

const modeOf = (batch) => ({ 1: 'sequential', all: 'full batch' })[batch] ?? `batches of ${batch}`;

function ratio(name, { Glassnet, ...peers }, least) {
  const note = Object.entries({ Glassnet, ...peers }).map(([name, speed]) => `${name} ${roundly(speed)}`);
  figure(name, Glassnet / Math.max(...Object.values(peers)), '×', { least, note: note.join(', ') });
}

/** For a pattern: forward, blame, δ·x, and forward again for the error. */
function operationsOf(network) {
  const sizes = network.split('-').map(Number);
  return sizes.slice(1).reduce((sum, units, below) => sum + 2 * units * sizes[below] * (below ? 4 : 3), 0);
}

async function raceOn({ race }, network, batch, least) {
  const name = `${network}, ${modeOf(batch)}`;
  const peak = network === WIDEST && batch === 32 ? peakModule() : undefined;
  const { speeds, failed, spins } = await race('training', { network, batch, peak });
  ratio(name, speeds, least);
  misses.push(...failed.map((library) => `${name}: ${library} did not learn`));
  if (!peak) return;
  const [own, most] = [speeds.Glassnet * operationsOf(network), spins * OPERATIONS_A_SPIN];
  const note = `${roundly(own / 1e9)} of ${roundly(most / 1e9)} billion operations a second`;
  figure(`${name}: share of the SIMD peak`, (100 * own) / most, '%', { note });
}

export async function training(browser) {
  heading('Training: patterns a second, over the fastest peer');
  for (const [network, [sequential, inBatches]] of Object.entries(TARGETS)) {
    for (const batch of [1, 12, 32])
      await raceOn(browser, network, batch, batch === 1 ? sequential : inBatches);
  }
}

const LOGISTIC = { classes: 2, settings: { activation: 'logistic', output: 'logistic' } };
const CROSS_ENTROPY = { classes: 2, settings: { output: 'logistic', loss: 'cross-entropy' } };
const SOFTMAX = { classes: 3, settings: { output: 'softmax', loss: 'cross-entropy' } };

/** Shapes that nothing was tuned on: a name, the shape, and how its plain neighbour differs. */
const UNTUNED = [
  ['3-5-3-1', { network: '3-5-3-1' }, { network: '4-8-4-1' }],
  ['7-13-5-1', { network: '7-13-5-1' }, { network: '8-16-8-1' }],
  ['37-101-51-1', { network: '37-101-51-1' }, { network: '40-104-52-1' }],
  ['9-12-1, logistic units', { network: '9-12-1', ...LOGISTIC }, { settings: {} }],
  ['9-12-1, cross-entropy', { network: '9-12-1', ...CROSS_ENTROPY }, { settings: {} }],
  ['9-12-3, softmax', { network: '9-12-3', ...SOFTMAX }, { settings: {} }],
];

export async function shapes(browser) {
  heading('Other shapes: speed, over that of the next round shape with tanh units');
  for (const [name, shape, neighbour] of UNTUNED) {
    for (const batch of [1, 7, 'all']) {
      const pair = [
        { ...shape, batch },
        { ...shape, batch: { 7: 8, all: 32 }[batch] ?? batch, ...neighbour },
      ];
      figure(`${name}, ${modeOf(batch)}`, await browser.race('likeness', pair), '×', { least: 0.5 });
    }
  }
  heading('Other shapes: patterns a second, over the fastest peer');
  for (const network of ['7-13-5-1', '37-101-51-1']) {
    for (const batch of [1, 6, 'all']) await raceOn(browser, network, batch);
  }
}

export async function pictures({ race }) {
  heading('Decision regions and neuron maps: points a second, over the fastest forward pass');
  for (const network of Object.keys(TARGETS)) ratio(network, await race('pictures', { network }), 15);
}
