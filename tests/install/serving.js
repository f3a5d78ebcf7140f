// `glassnet-serve`, on the checkout's own dist/.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../tools/shell.js';
import { serve } from './helpers.js';

const COMMAND = join(root, 'tools/serve.js');

test('it serves the site and nothing above it', async (context) => {
  const { port } = await serve(context, COMMAND);
  // `fetch` would tidy these paths before it sent them.
  const status = (path) =>
    new Promise((done) => get({ host: '127.0.0.1', port, path }, (reply) => done(reply.resume().statusCode)));
  const paths = ['/../package.json', '/%2e%2e/package.json', '/%', '/', '/glassnet.html'];
  assert.deepEqual(await Promise.all(paths.map(status)), [404, 404, 404, 200, 200]);
});

// Only Linux has the further loopback address that this needs.
test('it listens on 127.0.0.1 alone', { skip: process.platform !== 'linux' }, async (context) => {
  const { port } = await serve(context, COMMAND);
  // A server on every address would leave this one no room.
  const other = createServer();
  await new Promise((done, fail) => other.on('error', fail).listen(port, '127.0.0.2', done));
  assert.equal(other.address().port, Number(port));
  other.close();
});

test('bad flags and a port in use are refused with the cause', async (context) => {
  const { port } = await serve(context, COMMAND);
  const causes = [
    [['--port', port], /in use.*--port/],
    [['--port', '65536'], /from 0 to 65535/],
    [['--port', 'abc'], /from 0 to 65535/],
    [['rules'], /Usage/],
  ];
  for (const [flags, cause] of causes) {
    const { status, stderr } = spawnSync(COMMAND, flags, { encoding: 'utf8' });
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});
