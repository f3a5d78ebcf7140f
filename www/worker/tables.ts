// The bundled data sets that are fetched when they are first wanted.
import mushroom from '../../src/data/sets/mushroom.csv?url';
import penguins from '../../src/data/sets/penguins.csv?url';
import wisconsin from '../../src/data/sets/wisconsin.csv?url';
import { type Pairs, supplyFile, wantedFile } from '../wasm/glassnet';

const FILES: Record<string, string> = { mushroom, penguins, wisconsin };

export async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response;
}

/**
 * Await this before a session in the worker is given `settings`, so that the core's
 * `tables::table` has their table. It rejects, with a message for the user, if the set cannot be
 * fetched. Other calls can overtake one that waits for it, unless all are made with `inTurn`.
 */
export async function provideTable(settings: Pairs): Promise<void> {
  const name = wantedFile(settings);
  if (!name) return;
  try {
    const text = await (await download(FILES[name] ?? '')).text();
    // A call that set out at the same time may have come back first.
    if (wantedFile(settings)) supplyFile(settings, text);
  } catch (error) {
    throw new Error(`The data set "${name}" did not load (${(error as Error).message}). Choose it again.`);
  }
}
