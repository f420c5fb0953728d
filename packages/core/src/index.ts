export {
  countEach,
  indices,
  type NumberArray,
  type NumberArrayType,
  sharedArray,
  sortByKey,
  startsOf,
} from './arrays.ts';
export { type Dataset, type DatasetSummary, type DensityClass, densityClassOf } from './dataset.ts';
export { InputError } from './errors.ts';
export { parseOptions } from './options.ts';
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
