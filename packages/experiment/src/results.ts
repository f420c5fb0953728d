import type { BaselineName, DatasetSummary, Metrics, Setting } from '@sparsecf/core';
import type { ResultDetail, SweepDetail } from './details/types.ts';
import type { SplitRecord } from './study-plan.ts';

/** One setting's figures, each the mean over the folds where it is defined. */
export interface Result extends Metrics {
  readonly setting: Setting;
  readonly folds: readonly Metrics[];
  readonly detail?: ResultDetail;
}

/** The errors, over all test ratings, of a predictor that uses no neighbours, or of the blend. */
export interface BaselineResult {
  readonly name: BaselineName | 'blend';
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
  /** The users that `sample` drew. Every figure is then an estimate. */
  readonly sample?: { readonly share: number; readonly users: number };
  readonly threshold: number;
  /** In the grid's order. */
  readonly results: readonly Result[];
  /** Null when no setting covers anything. */
  readonly recommended: Result | null;
  readonly nearOptimal: readonly Setting[];
  readonly baselines: readonly BaselineResult[];
  /** With `detail`, `sample` or several selectors. */
  readonly detail?: SweepDetail;
  /** In the engine's own unit. It does not depend on the machine or the threads. */
  readonly work: number;
  readonly seconds: { readonly reading: number; readonly evaluating: number };
}
