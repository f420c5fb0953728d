import type { DatasetSummary, Metrics, Setting } from '@sparsecf/core';
import type { Machine, SplitRecord } from '@sparsecf/experiment';
import type { Estimate } from './statistics.ts';

/** Exact intervals cost time in proportion to the cube of this. */
export const MAX_REPEATS = 200;

/** One setting's figures, each the mean over the folds. */
export interface Figures extends Metrics {
  readonly setting: Setting;
}

/** Seconds. Together they are a repeat's whole time. */
export interface Stages {
  /** Reading and preparing the ratings. */
  readonly reading: number;
  /** Splitting them, opening the engine, and waiting until it is ready for each fold. */
  readonly indexing: number;
  readonly evaluating: number;
}

/** Only `ok` and `disagrees` come with figures. */
export const STATUSES = [
  'ok',
  'disagrees',
  'unsupported',
  'crashed',
  'timeout',
  'out-of-memory',
] as const;
export type Status = (typeof STATUSES)[number];

/** One engine on one data set. */
export interface Run {
  readonly dataset: string;
  readonly engine: string;
  readonly status: Status;
  /** Why the status is not `ok`. */
  readonly reason?: string;
  /** In the engine's own unit; 0 if it counts none. */
  readonly work: number;
  readonly results: readonly Figures[];
  /** These three have one entry for each repeat. */
  readonly seconds: readonly number[];
  readonly stages: readonly Stages[];
  readonly peakMemoryBytes: readonly number[];
  readonly estimates?: { readonly seconds: Estimate; readonly peakMemoryBytes: Estimate };
}

export interface ComparedDataset extends DatasetSummary {
  readonly split: SplitRecord;
  /** The engine that the others were held against; null if none finished. */
  readonly reference: string | null;
}

/** What `compare` gives, and `regress` takes. */
export interface Comparison {
  readonly formatVersion: 1;
  /** The version of sparsecf. */
  readonly version: string;
  readonly date: string;
  readonly machine: Machine;
  /** As given; null means one for each core. */
  readonly threads: number | null;
  /** False if an engine crashed or disagreed. Passing a limit is a result, not a failure. */
  readonly passed: boolean;
  readonly datasets: readonly ComparedDataset[];
  readonly runs: readonly Run[];
}

export function isFailure(status: string): boolean {
  return status === 'crashed' || status === 'disagrees';
}
