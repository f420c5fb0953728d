export { COVERAGE_SHARE, choose, MAE_MARGIN, PAPER_K } from './choose.ts';
export { type EvaluationJob, evaluate } from './evaluate.ts';
export type { BaselineResult, Machine, Result, SweepResult } from './results.ts';
export {
  planStudy,
  type SplitRecord,
  type StudyOptions,
  type StudyPlan,
  studyOf,
  studyOptionsSchema,
} from './study-plan.ts';
