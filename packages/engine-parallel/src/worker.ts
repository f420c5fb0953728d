import {
  type Baselines,
  type Basis,
  fitBaselines,
  type Registry,
  type Setting,
  type Shard,
  type ShardTally,
  type Study,
  scoreShard,
} from '@sparsecf/core';
import { Arena } from './arena.ts';
import type { FastPaths } from './fast-paths.ts';
import { buildIndex, type FoldIndex } from './fold-index.ts';
import { Kernel } from './kernel.ts';
import { Workspace } from './workspace.ts';

/** What every thread is started with. */
export interface WorkerData {
  readonly study: Study;
  readonly settings: readonly Setting[];
  readonly fastPaths: FastPaths;
  readonly plugins: Registry['plugins'];
}

export interface FoldTask {
  readonly fold: number;
  readonly basis: Basis;
  /** The buffers of a fold that no thread reads any more. */
  readonly spare: readonly SharedArrayBuffer[];
}

/** Built by one thread, and read by all. */
export interface SharedFold {
  readonly index: FoldIndex;
  readonly baselines: Baselines;
  readonly buffers: readonly SharedArrayBuffer[];
}

export interface ShardTask {
  readonly shard: Shard;
  readonly shared: SharedFold;
}

/** The two things that a thread does. The worker's entry exports them under these names. */
export interface WorkerTasks {
  prepareFold(task: FoldTask): SharedFold;
  tallyShard(task: ShardTask): ShardTally;
}

export function workerTasks(data: WorkerData, registry: Registry): WorkerTasks {
  const { study, settings, fastPaths } = data;
  let current: { fold: number; kernel: Kernel } | undefined;
  return {
    prepareFold({ fold, basis, spare }) {
      const arena = new Arena(spare);
      const index = buildIndex(study, fold, basis, arena);
      const { mean, userMeans, userBiases, itemBiases } = fitBaselines(study, fold);
      const baselines = {
        mean,
        userMeans: arena.copy(userMeans),
        userBiases: arena.copy(userBiases),
        itemBiases: arena.copy(itemBiases),
      };
      return { index, baselines, buffers: arena.buffers };
    },

    tallyShard({ shard, shared: { index, baselines } }) {
      if (current?.fold !== shard.fold) {
        const kernel = new Kernel(new Workspace(index, fastPaths), settings, registry);
        current = { fold: shard.fold, kernel };
      }
      return scoreShard(study, shard, baselines, current.kernel.predict(study.ratings, shard));
    },
  };
}
