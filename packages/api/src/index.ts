export type { Check, Example, ExampleRating, Mismatch } from '@sparsecf/conformance';
export {
  type BaselineName,
  type Basis,
  type Candidate,
  type Component,
  type CountMeasure,
  type DatasetSummary,
  type DensityClass,
  type Engine,
  type EngineSession,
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
  type SplitName,
  type Study,
  type SumMeasure,
  type Sums,
  type Tally,
  type Training,
} from '@sparsecf/core';
export {
  csvOf,
  type DataOptions,
  demoSet,
  prepareOutput,
  printable,
  type RatingSource,
  type SyntheticSet,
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
export { formatInspection, formatSweep, type ListedNeighbour } from '@sparsecf/report';
export { version } from './about.ts';
export { conformanceChecks } from './conformance.ts';
export { type EngineOptions, type ParallelEngineOptions, parallelEngine } from './engines.ts';
export { inspect } from './inspect.ts';
export { formatNeighbours, type NeighboursOptions, neighbours } from './neighbours.ts';
export type { Hooks, Progress, SweepOptions } from './plan.ts';
export { builtIns } from './registry.ts';
export { sweep } from './sweep.ts';
