// The other libraries, each with tanh units and squared error. `forward` converts its points
// beforehand, and gives what is timed.

export function convNetJs({ sizes, batch, rate, momentum, rows }) {
  const { Net, TanhLayer, Trainer, Vol } = globalThis.convnetjs;
  const net = new Net();
  net.makeLayers([
    { type: 'input', out_sx: 1, out_sy: 1, out_depth: sizes[0] },
    ...sizes.slice(1, -1).map((units) => ({ type: 'fc', num_neurons: units, activation: 'tanh' })),
    { type: 'regression', num_neurons: 1 },
  ]);
  // Its regression output is linear, and brain.js has one activation for all layers.
  net.layers.splice(-1, 0, new TanhLayer({ in_sx: 1, in_sy: 1, in_depth: 1 }));
  const trainer = new Trainer(net, { learning_rate: rate, momentum, batch_size: batch });
  const data = rows.map(({ x, d }) => ({ input: new Vol(x), target: [d] }));
  return {
    train(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (const { input, target } of data) trainer.train(input, target);
      }
    },
    predict: (x) => net.forward(new Vol(x)).w[0],
    forward(points) {
      const inputs = points.map((x) => new Vol(x));
      return () => inputs.map((x) => net.forward(x).w[0]);
    },
  };
}

export function brainJs({ sizes, rate, momentum, rows }) {
  const net = new globalThis.brain.NeuralNetwork({ hiddenLayers: sizes.slice(1, -1) });
  // What its `train` does, without converting the data again on each call or adding up the error.
  const { preparedData } = net.prepTraining(
    rows.map(({ x, d }) => ({ input: x, output: [d] })),
    { activation: 'tanh', learningRate: rate, momentum },
  );
  return {
    train(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) net.trainPatterns(preparedData);
    },
    predict: (x) => net.run(x)[0],
    forward(points) {
      const inputs = points.map((x) => Float32Array.from(x));
      return () => inputs.map((x) => net.runInput(x)[0]);
    },
  };
}

export async function tensorFlowJs({ sizes, batch, rate, momentum, rows }) {
  const { tf } = globalThis;
  tf.enableProdMode();
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  if (!(await tf.setBackend('wasm'))) throw new Error('TensorFlow.js has no wasm backend here.');
  const layers = sizes.slice(1).map((units, below) => {
    const limit = Math.sqrt(3 / sizes[below]);
    return [[sizes[below], units], [units]].map((shape) =>
      tf.variable(tf.randomUniform(shape, -limit, limit)),
    );
  });
  const outputs = (x) => layers.reduce((z, [w, bias]) => tf.tanh(tf.add(tf.matMul(z, w), bias)), x);
  const error = (x, d) => tf.mul(tf.mean(tf.squaredDifference(outputs(x), d)), 0.5);
  const optimiser = tf.train.momentum(rate, momentum);
  const batches = Array.from({ length: rows.length / batch }, (_, index) => {
    const some = rows.slice(index * batch, (index + 1) * batch);
    return [tf.tensor2d(some.map(({ x }) => x)), tf.tensor2d(some.map(({ d }) => [d]))];
  });
  return {
    train(epochs) {
      for (let epoch = 0; epoch < epochs; epoch++) {
        for (const [x, d] of batches) optimiser.minimize(() => error(x, d));
      }
    },
    predict: (x) => tf.tidy(() => outputs(tf.tensor2d([x])).dataSync()[0]),
    forward(points) {
      const inputs = tf.tensor2d(points);
      return () => tf.tidy(() => outputs(inputs).dataSync());
    },
  };
}
