import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sharedArray } from '@sparsecf/core';
import { expect, onTestFinished, test } from 'vitest';
import { tallyOnThreads } from '../src/threads.ts';

const shards = [0, 0, 1, 1, 2, 2].map((fold, from) => ({ fold, from, basis: 'user' }));

/** Runs the shards on threads whose `tallyShard` has the given body. */
async function talliesFrom(body) {
  const folder = mkdtempSync(join(tmpdir(), 'sparsecf-threads-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const entry = pathToFileURL(join(folder, 'worker.mjs'));
  writeFileSync(
    entry,
    `import { workerData } from 'node:worker_threads';
     const data = workerData[1];
     export const prepareFold = ({ fold, into }) => void data[into].fold.fill(fold);
     export async function tallyShard(shard) { ${body} }`,
  );
  const [live, next] = [0, 1].map(() => ({ fold: sharedArray(Int32Array, 1) }));
  const tallies = [];
  for await (const tally of tallyOnThreads(shards, { entry, count: 2 }, { live, next })) {
    tallies.push(tally);
  }
  return tallies;
}

test('tallies come in order, each from its own fold', async () => {
  const tallies = await talliesFrom(`
    await new Promise((resolve) => setTimeout(resolve, shard.from % 2 ? 0 : 20));
    return shard.from + ':' + data.live.fold;`);
  expect(tallies).toEqual(['0:0', '1:0', '2:1', '3:1', '4:2', '5:2']);
});

test.each([
  ['throws', "throw new Error('out of luck');", 'out of luck'],
  ['crashes', "await new Promise(() => setTimeout(() => { throw new Error('boom'); }));", 'boom'],
  ['exits', 'process.exit(7);', 'exit'],
])('a thread that %s fails the run with its cause', async (_, fault, cause) => {
  await expect(talliesFrom(`if (shard.from === 3) { ${fault} }`)).rejects.toThrow(cause);
});
