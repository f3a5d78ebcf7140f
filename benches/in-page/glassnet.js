// Glassnet, called as the page's worker calls it.
import init, { Session } from '../../www/wasm/glassnet.js';

const loaded = init({ module_or_path: '/www/wasm/core.wasm' });

export function glassnet({ sizes, batch, rate, momentum, rows, classes, settings }) {
  const mode = batch === 1 ? 'sequential' : batch === rows.length ? 'batch' : 'mini-batch';
  const asThePeers = {
    hidden: sizes.slice(1, -1),
    output: 'tanh',
    scaling: 'none',
    validation: 0,
    rate,
    momentum,
    mode,
  };
  return glassnetOn(
    { ...asThePeers, ...(mode === 'mini-batch' && { batch }), ...settings },
    { rows, classes },
    sizes,
  );
}

/** Without a table, on the set that the settings name. With `classes`, the target is cut into that many. */
export async function glassnetOn(settings, { rows, classes = 0 } = {}, sizes) {
  await loaded;
  const pairs = Object.entries(settings).map(([key, value]) => [key, String(value)]);
  if (!rows) return contestant(new Session(pairs));
  const target = (d) => (classes ? Math.floor((classes * (d + 0.71)) / 1.42) : d);
  const values = new Float64Array(rows.flatMap(({ x, d }) => [...x, target(d)]));
  const names = Array.from({ length: classes }, (_, index) => `class ${index}`);
  return contestant(Session.onRows(pairs, values, rows[0].x.length, names), sizes);
}

function contestant(session, sizes) {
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
    snapshot(view) {
      session.show(view);
      return session.snapshot();
    },
  };
}
