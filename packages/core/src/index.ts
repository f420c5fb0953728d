export {
  countEach,
  gathered,
  gatheredNumbers,
  indices,
  inSharedMemory,
  lowerBound,
  maskWithout,
  meanOf,
  mostFirst,
  type NumberArray,
  type NumberArrayType,
  placesIn,
  Scratch,
  sharedArray,
  sortByKey,
  startsOf,
} from './arrays.ts';
export {
  BASELINE_NAMES,
  type BaselineName,
  type Baselines,
  BIAS_DAMPING,
  baselineFitter,
  fitBaselines,
} from './baselines.ts';
export { type Combination, similarityOf } from './combination.ts';
export type { Component, Parameter, ParameterValues, Resolved } from './component.ts';
export { counted, grouped } from './counted.ts';
export { type Dataset, type DatasetSummary, type DensityClass, densityClassOf } from './dataset.ts';
export { describeSetting } from './describe-setting.ts';
export { emptied } from './empty-shard.ts';
export type {
  Engine,
  EngineSession,
  Neighbour,
  NeighbourQuery,
  Predictions,
  Scorer,
  ShardPredictions,
  ShardTally,
} from './engine.ts';
export { InputError } from './errors.ts';
export { type Formula, formulas } from './formula.ts';
export {
  expandGrid,
  type GridOptions,
  gridOptionsSchema,
  type OneOrMany,
  settingSchema,
} from './grid.ts';
export type { GroupSums } from './group-sums.ts';
export { type ListMetrics, ListScores } from './list-scores.ts';
export { parseOptions } from './options.ts';
export { blankStudy, packStudy } from './packed-study.ts';
export { packTally, unpackTally } from './packed-tally.ts';
export { type Random, seededRandom, shuffle } from './random.ts';
export { RatingLog } from './rating-log.ts';
export {
  type Basis,
  clip,
  orient,
  type RatingRow,
  type Ratings,
  type RatingTable,
  type Scale,
} from './ratings.ts';
export { type Registry, resolveFormula, resolveSelector, resolveSimilarity } from './registry.ts';
export { assemblyOf } from './sample.ts';
export { choiceOption, listOption, numberOption, wholeNumberOption } from './schemas.ts';
export { scoreShard, tallyShards } from './scoring.ts';
export type { Candidate, Selector } from './selector.ts';
export { hybridSelector, similaritySelector, withCommonParameters } from './selectors.ts';
export { type K, limitOf, type Scope, type Setting } from './setting.ts';
export { costPerUser, planShards, type Shard } from './shards.ts';
export { similarities } from './similarities/index.ts';
export {
  type CountMeasure,
  type Measure,
  measurePair,
  NEGLIGIBLE,
  type PairCounts,
  type PairRatings,
  type RatingMeasure,
  roundSimilarity,
  type Similarity,
  type SumMeasure,
  type Sums,
  signOf,
} from './similarity.ts';
export {
  type FittedModel,
  fullEngineOf,
  type SimpleEngine,
  type TrainingRows,
} from './simple-engine.ts';
export { makeFolds, type Split, type SplitName } from './splits.ts';
export {
  defaultThreshold,
  type Fold,
  goodFrom,
  type Sample,
  type Study,
  scoredRows,
  trainingMask,
  trainingRatings,
  unsplitStudy,
} from './study.ts';
export { addTallies, type Metrics, metricsOf, type Tally } from './tally.ts';
export { type Biases, biasesFor, type Training } from './training.ts';
