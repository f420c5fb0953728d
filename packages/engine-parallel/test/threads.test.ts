import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sharedArray } from '@sparsecf/sparse';
import { expect, onTestFinished, test } from 'vitest';
import { startPool } from '../src/threads/pool.ts';
import { openThreads, tallyOnThreads } from '../src/threads/threads.ts';

const shards = [0, 0, 1, 1, 2, 2].map((fold, from) => ({ fold, from, basis: 'user' }));

/** Two threads whose `tallyShard` has the given body, and their data. */
function threadsWith(body) {
  const folder = mkdtempSync(join(tmpdir(), 'sparsecf-threads-'));
  const entry = pathToFileURL(join(folder, 'worker.mjs'));
  writeFileSync(
    entry,
    `let data;
     export function open({ data: given, awaited }) {
       data = given;
       Atomics.sub(awaited, 0, 1);
       while (Atomics.load(awaited, 0) > 0) Atomics.wait(awaited, 0, 1, 1);
     }
     export const prepareFold = ({ fold, into }) => void data[into].fold.fill(fold);
     export const advance = () => data.live.fold.set(data.next.fold);
     export async function tallyShard(shard) { ${body} }`,
  );
  const [live, next] = [0, 1].map(() => ({ fold: sharedArray(Int32Array, 1) }));
  return [() => startPool({ entry, count: 2 }), { live, next }];
}

async function scorerWith(folds, body) {
  const [start, data] = threadsWith(body);
  const pool = await start();
  return { tally: openThreads(folds, pool, data), close: pool.close };
}

async function talliesFrom(body) {
  const tallies = [];
  for await (const tally of tallyOnThreads(shards, (folds) => scorerWith(folds, body)))
    tallies.push(tally);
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

test('shards that arrive in any order of folds are each scored on their own', async () => {
  const body = 'await new Promise((resolve) => setTimeout(resolve, 5)); return data.live.fold[0];';
  const scorer = await scorerWith([0, 1, 2, 3, 4], body);
  onTestFinished(scorer.close);
  const folds = [1, 1, 0, 1, 2, 2, 0, 4, 3, 3, 4];
  expect(await Promise.all(folds.map((fold) => scorer.tally({ fold })))).toEqual(folds);
});

test('threads that have failed answer no more', async () => {
  const scorer = await scorerWith([0], "if (shard.bad) throw new Error('dirty');");
  onTestFinished(scorer.close);
  await expect(scorer.tally({ fold: 0, bad: true })).rejects.toThrow('dirty');
  await expect(scorer.tally({ fold: 0 })).rejects.toThrow('dirty');
});
