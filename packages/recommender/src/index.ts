export type {
  Explanation,
  Guest,
  ListedItem,
  ListOptions,
  ModelSummary,
  Prediction,
  Recommendation,
  Similar,
} from './answers.ts';
export { fitTasks } from './fitting/tasks.ts';
export type { Model } from './model.ts';
export { type FitJob, fitModel, modelFromBytes } from './open.ts';
export type { Alike, Vote } from './predictor.ts';
export type { Id } from './ratings/ids.ts';
