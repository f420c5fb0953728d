import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { promisify } from 'node:util';
import { launch } from './processes.ts';

/** Set these to test against Valkey. */
const { REDIS_SERVER = 'redis-server', REDIS_CLI = 'redis-cli' } = process.env;

export const has = (program, flag = '--version') => spawnSync(program, [flag]).status === 0;
export const hasRedis = has(REDIS_SERVER) && has(REDIS_CLI);

/** A port that was opened and closed just now. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A server on loopback for one test. It keeps nothing on disk. */
export async function startRedis(context, { port, flagsFor = (port) => ['--port', port] } = {}) {
  const chosen = String(port ?? (await freePort()));
  const flags = [...flagsFor(chosen), '--bind', '127.0.0.1', '--save', ''];
  const server = launch(context, REDIS_SERVER, flags);
  const isUp = await Promise.race([
    server.says('Ready to accept').then(() => true),
    server.ended.then(() => false),
  ]);
  if (!isUp) {
    // Another program may have taken the port in the meantime.
    if (!port && server.output.stdout.includes('in use')) return startRedis(context, { flagsFor });
    throw new Error(server.output.stdout + server.output.stderr);
  }
  async function ask(...command) {
    const { stdout } = await promisify(execFile)(REDIS_CLI, ['-p', chosen, ...command]);
    return stdout.split('\n').filter(Boolean);
  }
  return { port: chosen, url: `redis://127.0.0.1:${chosen}`, ask, kill: server.kill };
}
