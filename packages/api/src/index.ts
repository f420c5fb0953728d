export type {
  Check,
  Example,
  ExampleRating,
  Mismatch,
  Unsupported,
  Verdict,
  Verification,
} from '@sparsecf/conformance';
export { formatVerification } from '@sparsecf/conformance';
export {
  type BaselineName,
  type Basis,
  type Candidate,
  type Combination,
  type Component,
  type CountMeasure,
  type DatasetSummary,
  type DensityClass,
  type Engine,
  type EngineSession,
  type FittedModel,
  type Fold,
  type Formula,
  type GridOptions,
  InputError,
  type K,
  type Measure,
  type Metrics,
  type Neighbour,
  type NeighbourQuery,
  type PairCounts,
  type PairRatings,
  type Parameter,
  type ParameterValues,
  type Predictions,
  type RatingMeasure,
  type RatingRow,
  type Ratings,
  type Registry,
  type Scale,
  type Scope,
  type Selector,
  type Setting,
  type Shard,
  type ShardPredictions,
  type ShardTally,
  type Similarity,
  type SimpleEngine,
  type SplitName,
  type Study,
  type SumMeasure,
  type Sums,
  type Tally,
  type Training,
  type TrainingRows,
} from '@sparsecf/core';
export {
  csvOf,
  type DataOptions,
  demoSet,
  type Inspection,
  prepareOutput,
  printable,
  type RatingSource,
  type SyntheticName,
  type SyntheticOptions,
  type SyntheticSet,
  syntheticNames,
  syntheticSet,
} from '@sparsecf/data';
export { naiveEngine } from '@sparsecf/engine-naive';
export type { FastPaths } from '@sparsecf/engine-parallel';
export type {
  BaselineResult,
  Machine,
  Result,
  StudyOptions,
  SweepResult,
} from '@sparsecf/experiment';
export type {
  ComparedDataset,
  Comparison,
  Estimate,
  Evidence,
  Figures,
  PredictionCheck,
  Regression,
  Run,
  RunVerdict,
  Shift,
  Stages,
  Status,
  Voter,
  WrongPrediction,
} from '@sparsecf/harness';
export {
  formatComparison,
  formatInspection,
  formatPredictionCheck,
  formatRegression,
  formatSweep,
  type ListedNeighbour,
} from '@sparsecf/report';
export { version } from './about.ts';
export { compare } from './comparing/compare.ts';
export { configJsonSchema } from './comparing/config.ts';
export { comparedFiles } from './comparing/experiment.ts';
export type { ComparedData, CompareOptions } from './comparing/options.ts';
export {
  type RegressCommitOptions,
  type RegressOptions,
  regress,
  regressCommit,
} from './comparing/regress.ts';
export { type EngineOptions, type ParallelEngineOptions, parallelEngine } from './engines.ts';
export { inspect } from './inspect.ts';
export { formatNeighbours, type NeighboursOptions, neighbours } from './neighbours.ts';
export type { Hooks, Progress, SweepOptions } from './plan.ts';
export type { Extension, Plugin } from './plugins/load.ts';
export { builtIns } from './registry.ts';
export { type PredictionsOption, sweep } from './sweep.ts';
export { conformanceChecks, type VerifyOptions, verify } from './verify.ts';
export { type VerifyPredictionsOptions, verifyPredictions } from './verify-predictions.ts';
