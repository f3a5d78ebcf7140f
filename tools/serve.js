#!/usr/bin/env node
// `glassnet-serve`, the npm package's command. The name `glassnet` is the Rust command line's.
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const USAGE = `Serves the Glassnet page.

Usage: glassnet-serve [--port N] [--host ADDRESS]

  --port N        4173 by default. The browser keeps saved work apart for each port
  --host ADDRESS  127.0.0.1 by default, which only this computer can reach`;

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function readFlags() {
  const options = {
    port: { type: 'string', default: '4173' },
    host: { type: 'string', default: '127.0.0.1' },
    help: { type: 'boolean', short: 'h' },
  };
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    refuse(`${error.message}\n\n${USAGE}`);
  }
}

const { port, host, help } = readFlags();
if (help) {
  console.log(USAGE);
  process.exit();
}
if (!/^\d+$/.test(port) || port > 65535) refuse(`--port must be from 0 to 65535, and not "${port}".`);
// Node takes an empty host for every address.
if (!host) refuse('--host needs an address.');

const site = fileURLToPath(new URL('../dist', import.meta.url));
const server = createServer(sirv(site, { etag: true, maxAge: 0 }));
server.on('error', ({ code, message }) =>
  refuse(code === 'EADDRINUSE' ? `Port ${port} is in use. Choose another with --port.` : message),
);
server.listen(Number(port), host, () => {
  const name = host === '127.0.0.1' ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  console.log(`Glassnet is at http://${name}:${server.address().port}/ until you press Ctrl+C.`);
});
