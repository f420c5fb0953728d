export { withCheckpoint } from './checkpoints/checkpoint.ts';
export {
  acceptableOf,
  COVERAGE_SHARE,
  choose,
  MAE_MARGIN,
  PAPER_K,
  smallestAcceptableK,
} from './choose.ts';
export { evaluateInDetail } from './details/index.ts';
export type {
  ActivityBand,
  CoItemHistogram,
  Estimated,
  PairedDifference,
  ResultDetail,
  SelectorContest,
  SweepDetail,
  Uncovered,
} from './details/types.ts';
export { type EvaluationJob, evaluate, meanOverFolds } from './evaluate.ts';
export { byFamily } from './families.ts';
export { errorsOf, listMetricsOf, type ModelEvaluation } from './model-scores.ts';
export type { BaselineResult, Machine, Result, SweepResult } from './results.ts';
export { withSample } from './sampling.ts';
export {
  planStudy,
  type SplitRecord,
  type StudyOptions,
  type StudyPlan,
  studyOf,
  studyOptionsSchema,
} from './study-plan.ts';
