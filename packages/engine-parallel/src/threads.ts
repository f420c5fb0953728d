import type { Scorer, Shard, ShardTally } from '@sparsecf/core';
import { copyArrays } from './shared-fold.ts';
import type { FoldTask, WorkerData } from './worker.ts';

export interface Threads {
  /** A module that exports the `workerTasks`. */
  readonly entry: URL;
  readonly count: number;
}

/** Yields the shards' tallies in order. */
export async function* tallyOnThreads(
  shards: readonly Shard[],
  { entry, count }: Threads,
  workerData: WorkerData,
): AsyncIterable<ShardTally> {
  const folds = [...new Set(shards.map(({ fold }) => fold))];
  const threads = { entry, count: Math.min(count, shards.length) };
  const scorer = await openThreads(folds, threads, workerData);
  try {
    for (const fold of folds) {
      const tallies = shards.filter((shard) => shard.fold === fold).map(scorer.tally);
      for (const tally of tallies) yield await tally;
    }
  } finally {
    scorer.close();
  }
}

/**
 * Two folds are in memory at a time: while the threads work on one, one of them builds the next of
 * `folds`, which is then copied over it. A shard of any other fold waits for that fold to be built.
 */
export async function openThreads(
  folds: readonly number[],
  threads: Threads,
  workerData: WorkerData,
): Promise<Scorer> {
  const { run, close } = await startPool(threads, workerData);
  const prepare = (fold: number, into: FoldTask['into']) => run('prepareFold', { fold, into });
  let live = { fold: -1, ready: Promise.resolve<unknown>(undefined) };
  let next = live;
  let liveTallies: Promise<ShardTally>[] = [];

  async function bringIn(fold: number, readers: readonly Promise<unknown>[]): Promise<void> {
    await Promise.all(readers);
    const isBuilt = next.fold === fold;
    if (isBuilt) await next.ready.then(() => copyArrays(workerData.next, workerData.live));
    const built = isBuilt || prepare(fold, 'live');
    const upcoming = folds[folds.indexOf(fold) + 1];
    // After a step back, the fold built ahead is still the one that will be needed.
    if (upcoming > next.fold) {
      next = { fold: upcoming, ready: handled(next.ready.then(() => prepare(upcoming, 'next'))) };
    }
    await built;
  }

  return {
    tally(shard) {
      if (shard.fold !== live.fold) {
        live = { fold: shard.fold, ready: bringIn(shard.fold, liveTallies) };
        liveTallies = [];
      }
      const tally = handled(live.ready.then(() => run<ShardTally>('tallyShard', shard)));
      liveTallies.push(tally);
      return tally;
    },
    close,
  };
}

/** It may fail before its turn to be awaited comes, and that must not count as unhandled. */
function handled<Result>(result: Promise<Result>): Promise<Result> {
  result.catch(() => {});
  return result;
}

async function startPool({ entry, count }: Threads, workerData: WorkerData) {
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: entry.href,
    minThreads: count,
    maxThreads: count,
    workerData,
    // A thread inherits Node's flags, and with this one it would refuse to load a file.
    execArgv: process.execArgv.some((flag) => flag.startsWith('--input-type')) ? [] : undefined,
    // Node 20 can abort the process if it ends a thread whose compiler has just asked for a garbage
    // collection. The compiler asks whenever the heap has less room left than its young generation.
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  });

  // A thread that threw may have left its scratch memory dirty, so no later answer is trusted.
  const waiting = new Set<(error: Error) => void>();
  let failure: Error | undefined;
  function fail(error: Error): void {
    failure ??= error;
    for (const reject of waiting) reject(failure);
  }
  pool.on('error', fail);
  // The pool reports a thread that throws, but would wait for ever on one that exits.
  for (const thread of pool.threads) {
    thread.on('exit', (code) => fail(new Error(`a worker thread exited with status ${code}`)));
  }

  return {
    run: <Result>(name: string, task: FoldTask | Shard) =>
      new Promise<Result>((resolve, reject) => {
        if (failure) return reject(failure);
        waiting.add(reject);
        pool
          .run(task, { name })
          .then(resolve, fail)
          .finally(() => waiting.delete(reject));
      }),
    // Not awaited, since it never settles if a thread has already exited.
    close: () => void pool.destroy().catch(() => {}),
  };
}
