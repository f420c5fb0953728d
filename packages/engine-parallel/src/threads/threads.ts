import type { Scorer, Shard, ShardTally } from '@sparsecf/core';
import { sharedArray } from '@sparsecf/sparse';
import type { FoldTask, WorkerData } from './pass.ts';
import type { Pool } from './pool.ts';
import type { Opening } from './worker.ts';

/** Yields the shards' tallies in order. */
export async function* tallyOnThreads(
  shards: readonly Shard[],
  open: (folds: readonly number[]) => Promise<Scorer>,
): AsyncIterable<ShardTally> {
  const folds = [...new Set(shards.map(({ fold }) => fold))];
  const scorer = await open(folds);
  try {
    for (const fold of folds) {
      const own = shards.filter((shard) => shard.fold === fold);
      // Each is let go once it is yielded, since a ranking tally has a bit for every item.
      const due = own.map(scorer.tally);
      for (let tally = due.shift(); tally; tally = due.shift()) yield await tally;
    }
  } finally {
    scorer.close();
  }
}

/**
 * Two folds are in memory at a time: while the threads work on one, one of them builds the next of
 * `folds`, which is then copied over it. A shard of any other fold waits for that fold to be built.
 */
export function openThreads(
  folds: readonly number[],
  { count, run }: Pool,
  workerData: WorkerData,
): Scorer['tally'] {
  const opening: Opening = { data: workerData, awaited: sharedArray(Int32Array, 1).fill(count) };
  const opened = handled(Promise.all(Array.from({ length: count }, () => run('open', opening))));
  const prepare = (fold: number, into: FoldTask['into']) =>
    opened.then(() => run('prepareFold', { fold, into }));
  let live = { fold: -1, ready: Promise.resolve<unknown>(undefined) };
  let next = live;
  let liveTallies: Promise<void>[] = [];

  async function bringIn(fold: number, readers: readonly Promise<unknown>[]): Promise<void> {
    await Promise.all(readers);
    const isBuilt = next.fold === fold;
    if (isBuilt) await next.ready.then(() => run('advance', {}));
    const built = isBuilt || prepare(fold, 'live');
    const upcoming = folds[folds.indexOf(fold) + 1];
    // After a step back, the fold built ahead is still the one that will be needed.
    if (upcoming > next.fold) {
      next = { fold: upcoming, ready: handled(next.ready.then(() => prepare(upcoming, 'next'))) };
    }
    await built;
  }

  return (shard) => {
    if (shard.fold !== live.fold) {
      live = { fold: shard.fold, ready: bringIn(shard.fold, liveTallies) };
      liveTallies = [];
    }
    const result = handled(live.ready.then(() => run<ShardTally>('tallyShard', shard)));
    liveTallies.push(handled(result.then(() => {})));
    return result;
  };
}

/** It may fail before its turn to be awaited comes, and that must not count as unhandled. */
function handled<Result>(result: Promise<Result>): Promise<Result> {
  result.catch(() => {});
  return result;
}
