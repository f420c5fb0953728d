import type { Basis, Engine, Setting } from '@sparsecf/core';
import { Arena } from './arena.ts';
import { DEFAULT_FAST_PATHS, type FastPaths } from './fast-paths.ts';
import { buildIndex, type FoldIndex } from './fold-index.ts';
import { Kernel } from './kernel.ts';
import { listNeighbours } from './neighbours.ts';
import { type Threads, tallyOnThreads } from './threads.ts';
import { Workspace } from './workspace.ts';

export interface ParallelOptions {
  /** Without this, everything runs on the calling thread. */
  readonly threads?: Threads;
  readonly fastPaths?: Partial<FastPaths>;
}

/**
 * The fast engine. It visits only the pairs of users who share an item, and stores no neighbours.
 * Its memory is two folds' ratings, shared, and a few arrays of one number per user on each thread.
 */
export function createParallelEngine({ threads, ...options }: ParallelOptions = {}): Engine {
  const fastPaths = { ...DEFAULT_FAST_PATHS, ...options.fastPaths };
  return {
    name: 'parallel',
    open(study, registry) {
      let indexed: { fold: number; basis: Basis; index: FoldIndex; arena: Arena } | undefined;
      let latest: { index: FoldIndex; settings: readonly Setting[]; kernel: Kernel } | undefined;

      function indexOf(fold: number, basis: Basis): FoldIndex {
        if (indexed?.fold !== fold || indexed.basis !== basis) {
          const arena = new Arena(indexed?.arena.buffers);
          indexed = { fold, basis, arena, index: buildIndex(study, fold, basis, arena) };
        }
        return indexed.index;
      }

      return {
        predict(shard, settings) {
          const index = indexOf(shard.fold, shard.basis);
          if (latest?.index !== index || latest.settings !== settings) {
            const kernel = new Kernel(new Workspace(index, fastPaths), settings, registry);
            latest = { index, settings, kernel };
          }
          return latest.kernel.predict(study.ratings, shard);
        },

        tally(shards, settings) {
          const cost = shards.reduce((sum, shard) => sum + shard.cost, 0);
          if (!threads || cost < fastPaths.threadsFrom) return undefined;
          return tallyOnThreads(shards, threads, {
            study,
            settings,
            fastPaths,
            plugins: registry.plugins,
          });
        },

        neighbours: (query) =>
          listNeighbours(indexOf(query.fold, query.setting.basis), query, registry, fastPaths),
      };
    },
  };
}
