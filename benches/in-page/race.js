// Runs in the page: the same task for each library, timed in turns.
import { glassnet, glassnetOn } from './glassnet.js';
import { brainJs, convNetJs, tensorFlowJs } from './peers.js';

/** A multiple of every batch size. */
const ROWS = 384;
const WARM_UP_MS = 500;
const TURN_MS = 80;
const TURNS = 15;
/** The share of the targets' variance that a network which has learned may leave unexplained. */
const MOST_UNEXPLAINED = 0.1;

/** Inputs in −1..1, and a smooth target that saturates no unit. */
function makeRows(inputs, length = ROWS) {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return (2 * state) / 2147483647 - 1;
  };
  return Array.from({ length }, () => {
    const x = Array.from({ length: inputs }, random);
    return { x, d: 0.7 * Math.sin((2 * x.reduce((sum, value) => sum + value)) / Math.sqrt(inputs)) };
  });
}

function taskOf({ network, batch = 1, ...more }) {
  const sizes = network.split('-').map(Number);
  const size = batch === 'all' ? ROWS : batch;
  return {
    sizes,
    batch: size,
    rate: 0.003 * Math.min(size, 32),
    momentum: 0.9,
    rows: makeRows(sizes[0]),
    ...more,
  };
}

/** Calls `work(count)` for at least that long, and gives the count a second. */
function speedOf(work, count, milliseconds) {
  const start = performance.now();
  for (let done = count; ; done += count) {
    work(count);
    const elapsed = performance.now() - start;
    if (elapsed >= milliseconds) return (1000 * done) / elapsed;
  }
}

/** The median speed of each piece of work, by its name. */
function inTurns(works) {
  const entries = Object.entries(works).map(([name, work]) => {
    // The clock is read about every four milliseconds, as on the page.
    return { name, work, count: Math.ceil(0.004 * speedOf(work, 1, WARM_UP_MS)), speeds: [] };
  });
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { work, count, speeds } of entries) speeds.push(speedOf(work, count, TURN_MS));
  }
  return Object.fromEntries(
    entries.map(({ name, speeds }) => [name, speeds.sort((a, b) => a - b)[TURNS >> 1]]),
  );
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

const repeated = (work) => (count) => {
  for (let done = 0; done < count; done++) work();
};

function unexplained(contestant, rows) {
  const total = (term) => rows.reduce((sum, row) => sum + term(row), 0);
  const mean = total(({ d }) => d) / rows.length;
  return total(({ x, d }) => (d - contestant.predict(x)) ** 2) / total(({ d }) => (d - mean) ** 2);
}

/** A slow library gets few epochs while it is timed, so it may have more. */
function learns(contestant, { rows, batch }) {
  for (let round = 0; round < 20; round++) {
    if (unexplained(contestant, rows) <= MOST_UNEXPLAINED) return true;
    contestant.train(batch === ROWS ? 100 : 10);
  }
  return false;
}

async function peersOf(task) {
  const peers = { ConvNetJS: convNetJs(task), 'TensorFlow.js': await tensorFlowJs(task) };
  // brain.js has no batches.
  return task.batch === 1 ? { ...peers, 'brain.js': brainJs(task) } : peers;
}

/** Patterns a second. With `peak`, the bytes of a module that only multiplies and adds, its calls a second too. */
export async function training({ peak, ...shape }) {
  const task = taskOf(shape);
  const contestants = { Glassnet: await glassnet(task), ...(await peersOf(task)) };
  const spin = peak && (await WebAssembly.instantiate(Uint8Array.from(peak))).instance.exports.spin;
  const { spins, ...epochs } = inTurns({
    ...mapValues(contestants, ({ train }) => train),
    ...(spin && { spins: repeated(spin) }),
  });
  const failed = Object.keys(contestants).filter((name) => !learns(contestants[name], task));
  return { speeds: mapValues(epochs, (speed) => speed * ROWS), failed, spins };
}

/** Glassnet's speed on one shape over its speed on another. */
export async function likeness([one, other]) {
  const speeds = inTurns({
    one: (await glassnet(taskOf(one))).train,
    other: (await glassnet(taskOf(other))).train,
  });
  return speeds.one / speeds.other;
}

/** Points a second. Glassnet's time is what the pictures add to a snapshot. */
export async function pictures(shape) {
  const task = taskOf(shape);
  const own = await glassnet({ ...task, classes: 2 });
  own.train(50);
  const view = { regions: true, window: { size: 8, first: [] } };
  const { plot, diagram } = own.snapshot(view);
  const points = makeRows(task.sizes[0], plot.regions.side ** 2 + diagram.side ** 2).map(({ x }) => x);
  const { drawn, bare, ...peers } = inTurns({
    drawn: repeated(() => own.snapshot(view)),
    bare: repeated(() => own.snapshot({})),
    ...mapValues(await peersOf(task), (peer) => repeated(peer.forward(points))),
  });
  return mapValues({ Glassnet: 1 / (1 / drawn - 1 / bare), ...peers }, (speed) => speed * points.length);
}

/** Epochs a second with nothing drawn: on a bundled set, or on that many rows of 30 numbers. */
export async function bareRate({ settings, rows }) {
  const table = rows && { rows: makeRows(30, rows), classes: 2 };
  return inTurns({ epochs: (await glassnetOn(settings, table)).train }).epochs;
}
