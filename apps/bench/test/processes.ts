import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { cli } from './workspace.ts';

export const until = (isSo) => vi.waitUntil(isSo, { timeout: 120_000, interval: 20 });

/** Starts a program, and kills it when the test is over. `context` is the test's. */
export function launch(context, program, args, options = {}) {
  const child = spawn(program, args, options);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([status, signal]) => ({ ...output, status, signal }));
  function kill(signal = 'SIGKILL') {
    child.kill(signal);
    return ended;
  }
  context.onTestFinished(() => kill());
  const says = (text) => until(() => `${output.stdout}${output.stderr}`.includes(text));
  return { output, ended, kill, says };
}

/** Starts the built command, and does not wait for it. */
export function starterIn(cwd) {
  return (context, line, env = {}) =>
    launch(context, process.execPath, [cli, ...line.split(' ')], {
      cwd,
      env: { ...process.env, ...env },
    });
}

/** A similarity that a test can stop or break in the middle of a sweep, on a thread's third fold. */
export const trapPlugin = `
import { existsSync, writeFileSync } from 'node:fs';
const { GATE, FAULT, WEIGHT = 1 } = process.env;
let folds = 0;
export const trap = {
  name: 'trap',
  measure() {
    if (FAULT === 'always') throw new Error('out of order');
    if (++folds === 3 && GATE && !existsSync(GATE + '/reached')) {
      writeFileSync(GATE + '/reached', '');
      if (FAULT === 'exit') process.exit(9);
      const pause = new Int32Array(new SharedArrayBuffer(4));
      while (!existsSync(GATE + '/open')) Atomics.wait(pause, 0, 0, 20);
    }
    return { fromCounts: ({ n }) => n / (n + Number(WEIGHT)) };
  },
};`;

/** Holds the process that is given `env` in the middle of a shard, until it is opened. */
export function gateIn(cwd) {
  const folder = mkdtempSync(join(cwd, 'gate-'));
  return {
    env: { GATE: folder },
    reached: () => until(() => existsSync(join(folder, 'reached'))),
    open: () => writeFileSync(join(folder, 'open'), ''),
  };
}

/** All of a sweep's JSON that does not say where or how fast it ran. Doubles survive JSON exactly. */
export function figuresOf({ status, stdout, stderr }) {
  if (status !== 0) throw new Error(`the sweep ended with ${status}: ${stderr}`);
  const { engine, seconds, ...figures } = JSON.parse(stdout);
  return figures;
}
