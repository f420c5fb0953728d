import {
  assemblyOf,
  type Registry,
  type Setting,
  type Shard,
  type ShardTally,
  type Study,
  scoreShard,
} from '@sparsecf/core';
import type { FastPaths } from './fast-paths.ts';
import { createKernel } from './kernel.ts';
import { fillFold, type SharedFold } from './shared-fold.ts';

/** What every thread is started with. */
export interface WorkerData {
  readonly study: Study;
  /** All of one basis. */
  readonly settings: readonly Setting[];
  readonly fastPaths: FastPaths;
  readonly plugins: Registry['plugins'];
  /** The fold that shards are run on, and the one being built meanwhile. */
  readonly live: SharedFold;
  readonly next: SharedFold;
}

export interface FoldTask {
  readonly fold: number;
  readonly into: 'live' | 'next';
}

/** The two things that a thread does. The worker's entry exports them under these names. */
export interface WorkerTasks {
  prepareFold(task: FoldTask): void;
  tallyShard(shard: Shard): ShardTally;
}

export function workerTasks(data: WorkerData, registry: Registry): WorkerTasks {
  const { study, settings, fastPaths, live } = data;
  const kernel = createKernel(live.index, settings, registry, fastPaths);
  return {
    prepareFold: ({ fold, into }) => fillFold(study, fold, settings[0].basis, data[into]),
    tallyShard(shard) {
      const baselines = { ...live.baselines, mean: live.mean[0] };
      const assembly = assemblyOf(study, shard, settings.length);
      for (const piece of assembly.pieces) assembly.add(kernel.predictShard(study, piece));
      return scoreShard(study, shard, baselines, assembly.whole());
    },
  };
}
