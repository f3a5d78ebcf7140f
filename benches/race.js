// Runs in the page: the same task for each library, timed in turns.
import init, { Session } from '../www/wasm/glassnet.js';

/** A multiple of every batch size. */
const ROWS = 384;
const MOMENTUM = 0.9;
const WARM_UP_MS = 500;
const TURN_MS = 80;
const TURNS = 15;
/** The share of the targets' variance that a network which has learned may leave unexplained. */
const MOST_UNEXPLAINED = 0.1;

// Each contestant trains tanh units on squared error, and gives `train` and `predict`.

function glassnet({ sizes, batch, rate, rows }) {
  const settings = {
    hidden: sizes.slice(1, -1),
    activation: 'tanh',
    output: 'tanh',
    scaling: 'none',
    validation: 0,
    rate,
    momentum: MOMENTUM,
    ...(batch === 1 ? { mode: 'sequential' } : { mode: 'mini-batch', batch }),
  };
  const pairs = Object.entries(settings).map(([key, value]) => [key, String(value)]);
  const session = Session.onRows(
    pairs,
    new Float64Array(rows.flatMap(({ x, d }) => [...x, d])),
    sizes[0],
    [],
  );
  return {
    train(epochs) {
      const until = session.epoch + epochs;
      while (session.epoch < until) {
        const halt = session.trainTowards(until);
        if (halt) throw new Error(halt.lines[0]);
      }
    },
    predict(x) {
      const weights = session.weights().values();
      const next = () => weights.next().value;
      const unit = (inputs) => Math.tanh(inputs.reduce((sum, input) => sum + next() * input, next()));
      return sizes.slice(1).reduce((inputs, length) => Array.from({ length }, () => unit(inputs)), x)[0];
    },
  };
}

function convNetJs({ sizes, batch, rate, rows }) {
  const { Net, TanhLayer, Trainer, Vol } = globalThis.convnetjs;
  const net = new Net();
  net.makeLayers([
    { type: 'input', out_sx: 1, out_sy: 1, out_depth: sizes[0] },
    ...sizes.slice(1, -1).map((units) => ({ type: 'fc', num_neurons: units, activation: 'tanh' })),
    { type: 'regression', num_neurons: 1 },
  ]);
  // Its regression output is linear, and brain.js has one activation for all layers.
  net.layers.splice(-1, 0, new TanhLayer({ in_sx: 1, in_sy: 1, in_depth: 1 }));
  const trainer = new Trainer(net, { learning_rate: rate, momentum: MOMENTUM, batch_size: batch });
  const data = rows.map(({ x, d }) => ({ input: new Vol(x), target: [d] }));
  return {
    train(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (const { input, target } of data) trainer.train(input, target);
      }
    },
    predict: (x) => net.forward(new Vol(x)).w[0],
  };
}

function brainJs({ sizes, rate, rows }) {
  const net = new globalThis.brain.NeuralNetwork({ hiddenLayers: sizes.slice(1, -1) });
  // What its `train` does, without converting the data again on each call or adding up the error.
  const { preparedData } = net.prepTraining(
    rows.map(({ x, d }) => ({ input: x, output: [d] })),
    { activation: 'tanh', learningRate: rate, momentum: MOMENTUM },
  );
  return {
    train(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) net.trainPatterns(preparedData);
    },
    predict: (x) => net.run(x)[0],
  };
}

/** Inputs in −1..1, and a smooth target that saturates no unit. */
function makeRows(inputs) {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return (2 * state) / 2147483647 - 1;
  };
  return Array.from({ length: ROWS }, () => {
    const x = Array.from({ length: inputs }, random);
    return { x, d: 0.7 * Math.sin((2 * x.reduce((sum, value) => sum + value)) / Math.sqrt(inputs)) };
  });
}

/** Trains that many epochs at a time for at least that long, and returns the patterns a second. */
function time(contestant, epochs, milliseconds) {
  const start = performance.now();
  for (let done = epochs; ; done += epochs) {
    contestant.train(epochs);
    const elapsed = performance.now() - start;
    if (elapsed >= milliseconds) return (1000 * done * ROWS) / elapsed;
  }
}

function unexplained(contestant, rows) {
  const total = (term) => rows.reduce((sum, row) => sum + term(row), 0);
  const mean = total(({ d }) => d) / rows.length;
  return total(({ x, d }) => (d - contestant.predict(x)) ** 2) / total(({ d }) => (d - mean) ** 2);
}

/** A slow library gets few epochs while it is timed, so it may have up to 200 more. */
function learns(contestant, rows) {
  for (let extra = 0; extra < 200; extra += 10) {
    if (unexplained(contestant, rows) <= MOST_UNEXPLAINED) return true;
    contestant.train(10);
  }
  return false;
}

export async function race({ sizes, batch }) {
  await init({ module_or_path: '/www/wasm/core.wasm' });
  const task = { sizes, batch, rate: 0.003 * batch, rows: makeRows(sizes[0]) };
  // brain.js has no batches.
  const makers = { Glassnet: glassnet, ConvNetJS: convNetJs, ...(batch === 1 && { 'brain.js': brainJs }) };
  const entries = Object.entries(makers).map(([name, make]) => {
    const contestant = make(task);
    // The clock is read about every four milliseconds, as on the page.
    const epochs = Math.ceil((0.004 * time(contestant, 1, WARM_UP_MS)) / ROWS);
    return { name, contestant, epochs, speeds: [] };
  });
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { contestant, epochs, speeds } of entries) speeds.push(time(contestant, epochs, TURN_MS));
  }
  const result = ({ name, contestant, speeds }) => [
    name,
    { speed: speeds.sort((a, b) => a - b)[TURNS >> 1], learned: learns(contestant, task.rows) },
  ];
  return Object.fromEntries(entries.map(result));
}
