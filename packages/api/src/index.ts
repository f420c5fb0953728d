export type {
  Check,
  Example,
  ExampleRating,
  Mismatch,
  NotRun,
  Unsupported,
  Verdict,
  Verification,
} from '@sparsecf/conformance';
export { formatVerification } from '@sparsecf/conformance';
export {
  type AnySetting,
  type BaselineName,
  type Basis,
  type Biases,
  type Candidate,
  type CentredFormula,
  type Combination,
  type Component,
  type CountMeasure,
  type DatasetSummary,
  type DensityClass,
  type Engine,
  type EngineSession,
  type Estimator,
  type FittedModel,
  type FittedRanker,
  type Fold,
  type Formula,
  type GeneralFormula,
  type GeneralSelector,
  type GridOptions,
  InputError,
  type ItemVotes,
  type K,
  type ListMetrics,
  type ListQuery,
  type ListSelection,
  type Measure,
  type Metrics,
  type Neighbour,
  type NeighbourQuery,
  type NeighbourVote,
  type PairCandidate,
  type PairCounts,
  type PairRatings,
  type PairSelection,
  type Parameter,
  type ParameterValues,
  type Predictions,
  type RankingMetrics,
  type RankingSetting,
  type RatingMeasure,
  type RatingRow,
  type Ratings,
  type Registry,
  type Scale,
  type Scope,
  type Scorer,
  type Selector,
  type Setting,
  type Shard,
  type ShardLists,
  type ShardPredictions,
  type ShardTally,
  type Similarity,
  type SimpleEngine,
  type SplitName,
  type Study,
  type SumMeasure,
  type Sums,
  type Tally,
  type TaskName,
  type TopN,
  type Training,
  type TrainingRows,
  type WeightMeasure,
} from '@sparsecf/core';
export {
  type CatalogueEntry,
  csvOf,
  type DataOptions,
  demoSet,
  type EventRows,
  type Inspection,
  type ListedSet,
  listDatasets,
  type RatingSource,
  readPairs,
  readTitles,
  type SyntheticName,
  type SyntheticOptions,
  type SyntheticSet,
  syntheticSet,
} from '@sparsecf/data';
export { naiveEngine } from '@sparsecf/engine-naive';
export type { FastPaths } from '@sparsecf/engine-parallel';
export type {
  ActivityBand,
  AnySweepResult,
  BaselineResult,
  CoItemHistogram,
  Estimated,
  Leaderboard,
  Machine,
  ModelEvaluation,
  PairedDifference,
  RankingResult,
  RankingSweepResult,
  Result,
  ResultDetail,
  SelectorContest,
  StudyOptions,
  SweepDetail,
  SweepResult,
  Uncovered,
} from '@sparsecf/experiment';
export type {
  ComparedDataset,
  Comparison,
  Estimate,
  Evidence,
  Figures,
  ListCheck,
  PredictionCheck,
  Regression,
  Run,
  RunVerdict,
  Shift,
  Stages,
  Status,
  Voter,
  WrongList,
  WrongPrediction,
} from '@sparsecf/harness';
export type { Curve, ReproducedRow, Reproduction } from '@sparsecf/papers';
export type { Extension, Plugin } from '@sparsecf/plugins';
export {
  formatComparison,
  formatEvaluation,
  formatInspection,
  formatLeaderboard,
  formatModel,
  formatPredictionCheck,
  formatRegression,
  formatReproduction,
  formatSweep,
  type ListedNeighbour,
  type Reportable,
  type ReportFormat,
} from '@sparsecf/report';
export { version } from './about.ts';
export type { PredictionsOption, RivalOptions } from './answer-files.ts';
export type { CheckpointOption } from './checkpoint.ts';
export { type ClusterOptions, type WorkerOptions, worker } from './cluster.ts';
export type { CommandOption } from './commands.ts';
export { compare } from './comparing/compare.ts';
export { type ComparedData, type CompareOptions, configJsonSchema } from './comparing/options.ts';
export {
  type RegressCommitOptions,
  type RegressOptions,
  regress,
  regressCommit,
} from './comparing/regress.ts';
export { type FetchDatasetOptions, fetchDataset } from './datasets.ts';
export { type EngineOptions, type ParallelEngineOptions, parallelEngine } from './engines.ts';
export { type ExportedFold, type ExportSplitOptions, exportSplit } from './export-split.ts';
export { inspect } from './inspect.ts';
export { type LeaderboardOptions, leaderboard } from './leaderboard.ts';
export type * from './model-types.ts';
export { formatNeighbours, type NeighboursOptions, neighbours } from './neighbours.ts';
export type { Hooks, Progress, SweepOptions } from './plan.ts';
export { type EvaluateOptions, evaluate } from './recommending/evaluate.ts';
export { loadModel, saveModel } from './recommending/files.ts';
export { fit } from './recommending/fit.ts';
export type { FitOptions } from './recommending/plan.ts';
export {
  formatExplanation,
  formatRecommendation,
  type Titles,
} from './recommending/text.ts';
export { type ReportOptions, report } from './report.ts';
export { type ReproduceOptions, reproduce } from './reproduce.ts';
export { type DetailOptions, sweep } from './sweep.ts';
export { conformanceChecks, type VerifyOptions, verify } from './verify.ts';
export { type VerifyPredictionsOptions, verifyPredictions } from './verify-predictions.ts';
