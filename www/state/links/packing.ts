// A long script is deflated, so that its link stays short.
import type { Script } from '../../wasm/glassnet';

/** Far more than a link can hold unpacked, and little enough for any browser's memory. */
const MOST_BYTES = 1 << 20;

export async function pack({ points, removed, live }: Script): Promise<string> {
  const stream = new Blob([[points, removed, live].join('\n')]).stream();
  const bytes = await new Response(stream.pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const text = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
  return text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Rejects if the text is damaged or cut off, or unpacks to too much. */
export async function unpack(packed: string): Promise<Partial<Script>> {
  const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream): void {
      size += chunk.length;
      if (size > MOST_BYTES) stream.error(new RangeError());
      else stream.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(limit);
  const [points = '', removed = '', live = ''] = (await new Response(stream).text()).split('\n');
  return { points, removed, live };
}
