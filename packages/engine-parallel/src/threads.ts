import type { Shard, ShardTally } from '@sparsecf/core';
import { copyArrays } from './shared-fold.ts';
import type { FoldTask, WorkerData } from './worker.ts';

export interface Threads {
  /** A module that exports the `workerTasks`. */
  readonly entry: URL;
  readonly count: number;
}

/**
 * Yields the shards' tallies in order. Two folds are in memory at a time: while the threads work on
 * one, one of them builds the next, which is then copied over it.
 */
export async function* tallyOnThreads(
  shards: readonly Shard[],
  { entry, count }: Threads,
  workerData: WorkerData,
): AsyncIterable<ShardTally> {
  const { Tinypool } = await import('tinypool');
  const threads = Math.min(count, shards.length);
  const pool = new Tinypool({
    filename: entry.href,
    minThreads: threads,
    maxThreads: threads,
    workerData,
    // A thread inherits Node's flags, and with this one it would refuse to load a file.
    execArgv: process.execArgv.some((flag) => flag.startsWith('--input-type')) ? [] : undefined,
    // Node 20 can abort the process if it ends a thread whose compiler has just asked for a garbage
    // collection. The compiler asks whenever the heap has less room left than its young generation.
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  });

  // The pool reports a thread that throws, but would wait for ever on one that exits.
  const waiting = new Set<(error: Error) => void>();
  for (const thread of pool.threads) {
    thread.on('exit', (code) => {
      for (const fail of waiting) fail(new Error(`a worker thread exited with status ${code}`));
    });
  }

  function run<Result>(name: string, task: FoldTask | Shard): Promise<Result> {
    const result = new Promise<Result>((resolve, reject) => {
      waiting.add(reject);
      pool
        .run(task, { name })
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
    // It may fail before its turn to be awaited comes, and that must not count as unhandled.
    result.catch(() => {});
    return result;
  }
  const prepare = (fold: number, into: FoldTask['into']) => run('prepareFold', { fold, into });

  try {
    const folds = [...new Set(shards.map(({ fold }) => fold))];
    let prepared = prepare(folds[0], 'live');
    for (const [turn, fold] of folds.entries()) {
      if (turn > 0) await prepared.then(() => copyArrays(workerData.next, workerData.live));
      const ready = prepared;
      if (turn + 1 < folds.length) prepared = prepare(folds[turn + 1], 'next');
      await ready;
      const tallies = shards
        .filter((shard) => shard.fold === fold)
        .map((shard) => run<ShardTally>('tallyShard', shard));
      for (const tally of tallies) yield await tally;
    }
  } finally {
    // Not awaited, since it never settles if a thread has already exited.
    pool.destroy().catch(() => {});
  }
}
