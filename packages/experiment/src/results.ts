import type { BaselineName, DatasetSummary, Metrics, Setting } from '@sparsecf/core';
import type { SplitRecord } from './study-plan.ts';

/** One setting's figures, each the mean over the folds where it is defined. */
export interface Result extends Metrics {
  readonly setting: Setting;
  readonly folds: readonly Metrics[];
}

/** The errors, over all test ratings, of a predictor that uses no neighbours. */
export interface BaselineResult {
  readonly name: BaselineName;
  readonly mae: number;
  readonly rmse: number;
  readonly folds: readonly { readonly mae: number; readonly rmse: number }[];
}

export interface Machine {
  readonly cpu: string;
  readonly cores: number;
  readonly memoryBytes: number;
  readonly platform: string;
  readonly node: string;
}

/** A whole sweep, with all that is needed to repeat it. `--json` and `--out` write this. */
export interface SweepResult {
  /** Changes only when a reader of older results would need to know. */
  readonly formatVersion: 1;
  /** The version of sparsecf. */
  readonly version: string;
  readonly machine: Machine;
  readonly engine: string;
  readonly dataset: DatasetSummary;
  readonly split: SplitRecord;
  readonly threshold: number;
  /** In the grid's order. */
  readonly results: readonly Result[];
  /** Null when no setting covers anything. */
  readonly recommended: Result | null;
  readonly nearOptimal: readonly Setting[];
  readonly baselines: readonly BaselineResult[];
  /** In the engine's own unit. It does not depend on the machine or the threads. */
  readonly work: number;
  readonly seconds: { readonly reading: number; readonly evaluating: number };
}
