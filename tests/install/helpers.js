import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const scratch = mkdtempSync(join(tmpdir(), 'glassnet-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** A folder outside the checkout, which goes when the tests end. */
export const scratchFolder = () => mkdtempSync(join(scratch, 'folder-'));

/** Starts a `glassnet-serve` on a free port until the end of the test, and gives its address. */
export async function serve(context, command, env = process.env) {
  const server = spawn(command, ['--port', '0'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  context.after(() => server.kill());
  for await (const text of server.stdout) return new URL(String(text).match(/http:\S+/)[0]);
  throw new Error(`${command} ended without an address.`);
}
