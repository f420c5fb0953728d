export type * from './answers.ts';
export { checkNoOptions, checkOptions } from './checks.ts';
export type { Part } from './file/part.ts';
export { OWN_FEATURES, OwnDescriber, type OwnRecipe } from './lists/own/features.ts';
export { LEADERS, ownPart } from './lists/own/own-items.ts';
export { describeReason } from './lists/reasons.ts';
export {
  Describer,
  featuresIn,
  GROUP_NAMES,
  type GroupName,
} from './lists/reranker/features/describer.ts';
export { YARDSTICK } from './lists/reranker/features/group.ts';
export { stepsBack } from './lists/reranker/history.ts';
export { type Network, priorNetwork, scorerOf } from './lists/reranker/network.ts';
export { openReranker } from './lists/reranker/open.ts';
export { rerankerPart } from './lists/reranker/saving.ts';
export { MOST_CANDIDATES, Shortlister } from './lists/reranker/shortlist.ts';
export { type Recipe, Sources } from './lists/reranker/sources.ts';
export { DAMPING, type UserVectors } from './lists/reranker/vectors.ts';
export type { Model } from './model.ts';
export { decodeModel, type Learned, modelFromBytes, modelOf, predictorOf } from './open.ts';
export { checkPredictor, PairBatch } from './rating/batch.ts';
export { type BlendEvidence, featuresFor, USUAL_WEIGHTS } from './rating/blend-features.ts';
export type { Pairs, Share } from './rating/pairs.ts';
export { ResidualKnn, SUMS_PER_SIDE, sideOf } from './rating/residual-knn.ts';
export { Ids } from './store/ids.ts';
export { type Matrix, matrixOf } from './store/matrix.ts';
export { Popularity } from './store/popularity.ts';
export { repeatsIn } from './store/repeats.ts';
export { Store } from './store/store.ts';
