// The bundled data sets that are fetched when they are first wanted.
import mushroom from '../../src/data/sets/mushroom.csv?url';
import penguins from '../../src/data/sets/penguins.csv?url';
import wisconsin from '../../src/data/sets/wisconsin.csv?url';
import { download } from '../core/download';
import { type Pairs, supplyFile, wantedFile } from '../wasm/glassnet';

const FILES: Record<string, string> = { mushroom, penguins, wisconsin };

/**
 * Await this before a session in the worker is given `settings`, so that the core's
 * `tables::table` has their table. It rejects, with a message for the user, if the set cannot be
 * fetched. Other calls can overtake one that waits for it, unless all are made with `inTurn`.
 */
export async function provideTable(settings: Pairs): Promise<void> {
  const name = wantedFile(settings);
  if (!name) return;
  await download(`The data set "${name}"`, FILES[name] ?? '', (bytes) => {
    // A call that set out at the same time may have come back first.
    if (wantedFile(settings)) supplyFile(settings, new TextDecoder().decode(bytes));
  });
}
