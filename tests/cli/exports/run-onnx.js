// Applies ONNX files to rows in ONNX Runtime.
import { json } from 'node:stream/consumers';
import { env, InferenceSession, Tensor } from 'onnxruntime-web';

env.wasm.numThreads = 1;

const results = [];
for (const { onnx, names, rows } of await json(process.stdin)) {
  const session = await InferenceSession.create(Uint8Array.from(onnx));
  const feeds = names.map((name, column) => {
    const cells = rows.map((row) => row[column]);
    if (cells.some((cell) => typeof cell === 'string')) return [name, new Tensor('string', cells)];
    return [name, new Tensor(Float64Array.from(cells, (cell) => cell ?? Number.NaN))];
  });
  const given = await session.run(Object.fromEntries(feeds));
  const [prediction, outputs] = session.outputNames.map((name) => given[name]);
  const width = outputs.dims[1];
  results.push(
    rows.map((_, row) => ({
      prediction: prediction.data[row],
      outputs: [...outputs.data.subarray(row * width, (row + 1) * width)],
    })),
  );
}
console.log(JSON.stringify(results));
