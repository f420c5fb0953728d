// The types of a model and its answers, which both entries export.
export type {
  Alike,
  Explanation,
  Guest,
  Id,
  ListExplanation,
  ListedItem,
  ListOptions,
  Model,
  ModelSummary,
  Occasion,
  Prediction,
  Reason,
  Recommendation,
  Similar,
  Vote,
} from '@sparsecf/serve';
