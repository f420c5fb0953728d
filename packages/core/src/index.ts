export { type Combination, similarityOf } from './components/combination.ts';
export {
  type Component,
  NEEDS,
  type Need,
  needsOf,
  type Parameter,
  type ParameterValues,
  type Resolved,
} from './components/component.ts';
export {
  type CentredFormula,
  centredEstimator,
  type Estimator,
  estimatorOf,
  type Formula,
  type GeneralFormula,
  type ItemVotes,
  type NeighbourVote,
  prepareFormula,
} from './components/formula.ts';
export { formulas } from './components/formulas.ts';
export {
  allComponents,
  componentsOf,
  type Registry,
  resolveFormula,
  resolveSelector,
  resolveSimilarity,
} from './components/registry.ts';
export type {
  Candidate,
  GeneralSelector,
  ListSelection,
  PairCandidate,
  PairSelection,
  Selector,
} from './components/selector.ts';
export {
  hybridSelector,
  similaritySelector,
  withCommonParameters,
} from './components/selectors.ts';
export { similarities } from './components/similarities/index.ts';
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
  type WeightMeasure,
} from './components/similarity.ts';
export { counted, grouped } from './counted.ts';
export { InputError } from './errors.ts';
export { parseOptions } from './options/options.ts';
export { choiceOption, listOption, numberOption, wholeNumberOption } from './options/schemas.ts';
export { type Random, seededRandom, shuffle } from './random.ts';
export {
  BASELINE_NAMES,
  type BaselineName,
  type Baselines,
  BIAS_DAMPING,
  baselineFitter,
  fitBaselines,
} from './ratings/baselines.ts';
export {
  type Dataset,
  type DatasetSummary,
  type DensityClass,
  densityClassOf,
} from './ratings/dataset.ts';
export {
  type EventWeights,
  eventKindOf,
  eventWeightOf,
  guestIdOf,
  isGuestId,
  longestOrderOf,
  USUAL_EVENT_WEIGHTS,
  valueAfter,
} from './ratings/events.ts';
export { type Hints, hintsWhere, withHints } from './ratings/hints.ts';
export { carriedFor, idsAndTimesFor, unasked } from './ratings/ids-and-times.ts';
export { mergeIds } from './ratings/merge-ids.ts';
export {
  type Basis,
  clip,
  type Events,
  orient,
  type RatingRow,
  type Ratings,
  type RatingTable,
  type Scale,
} from './ratings/ratings.ts';
export { selectRows, trainingTable } from './ratings/select.ts';
export { tableOf } from './ratings/table-of.ts';
export { type Biases, biasesFor, type Training } from './ratings/training.ts';
export { calendarOf, DAY, eventTimesOf, millisecondsOf, tableBefore } from './splits/dates.ts';
export { costPerUser, emptied, planShards, type Shard } from './splits/shards.ts';
export { foldFrom, makeFolds, type Split, type SplitName } from './splits/splits.ts';
export {
  defaultThreshold,
  type Fold,
  goodFrom,
  PARTS,
  type Sample,
  type Study,
  scoredRows,
  trainingMask,
  trainingRatings,
  unsplitStudy,
} from './splits/study.ts';
export type { Engine, EngineSession, Neighbour, NeighbourQuery, Scorer } from './tasks/engine.ts';
export {
  expandGrid,
  type GridOptions,
  gridOptionsSchema,
  type OneOrMany,
} from './tasks/grid.ts';
export type { Metric, MetricValues } from './tasks/metric.ts';
export { type ListQuery, paddedLists, type ShardLists, type TopN } from './tasks/ranking/lists.ts';
export { LIST_METRICS, type ListMetrics, type RankingMetrics } from './tasks/ranking/metrics.ts';
export { listQueryOf, relevantRows, shardListScorer } from './tasks/ranking/scoring.ts';
export { rankingTask } from './tasks/ranking/task.ts';
export { type Metrics, RATING_METRICS } from './tasks/rating/metrics.ts';
export type { Predictions, ShardPredictions } from './tasks/rating/predictions.ts';
export { assemblyOf } from './tasks/rating/sample.ts';
export { scoreShard } from './tasks/rating/scoring.ts';
export { COVERAGE_SHARE, ratingTask } from './tasks/rating/task.ts';
export {
  type AnySetting,
  AXES,
  type Axis,
  describeSetting,
  type K,
  limitOf,
  type NeighbourSetting,
  type RankingSetting,
  type Scope,
  type Setting,
  type TaskName,
  taskNameOf,
} from './tasks/setting.ts';
export {
  type FittedModel,
  type FittedRanker,
  fullEngineOf,
  type SimpleEngine,
  type TrainingRows,
} from './tasks/simple-engine.ts';
export { addSums, type GroupSums, pieceOf, type ShardTally, type Tally } from './tasks/tally.ts';
export { type Grid, metricOf, type Reading, type Task } from './tasks/task.ts';
export { TASKS, tallyShards } from './tasks/tasks.ts';
