import { clip } from './ratings.ts';
import { type Study, trainingMask } from './study.ts';

const SWEEPS = 10;
const DAMPING = 4;

/** What the predictors that use no neighbours learn from one fold's training ratings. */
export interface Baselines {
  /** μ */
  readonly mean: number;
  /** μ for a user with no training ratings. */
  readonly userMeans: Float64Array;
  readonly userBiases: Float64Array;
  readonly itemBiases: Float64Array;
}

export const BASELINE_NAMES = ['bias', 'user-mean', 'global-mean'] as const;
export type BaselineName = (typeof BASELINE_NAMES)[number];

/**
 * Biases start at 0 and get ten sweeps, items first:
 * b_i = Σ(r − μ − b_u) / (ratings of i + 4), then b_u likewise.
 */
export function fitBaselines(study: Study, fold: number): Baselines {
  const { users, items, values, userCount, itemCount } = study.ratings;
  const trains = trainingMask(study, fold);
  const byUser = totalsBy(users, userCount, values, trains);
  const byItem = totalsBy(items, itemCount, values, trains);
  const trainingCount = values.length - study.folds[fold].testRows.length;
  const mean = byUser.sums.reduce((total, sum) => total + sum, 0) / trainingCount;

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    updateBiases(byItem, byUser, mean, trains);
    updateBiases(byUser, byItem, mean, trains);
  }
  const { sums, counts } = byUser;
  const userMeans = sums.map((sum, user) => (counts[user] === 0 ? mean : sum / counts[user]));
  return { mean, userMeans, userBiases: byUser.biases, itemBiases: byItem.biases };
}

/** The users or the items: which one each row has, and the totals of their training ratings. */
interface Side {
  readonly ofRow: Int32Array;
  readonly counts: Int32Array;
  readonly sums: Float64Array;
  readonly biases: Float64Array;
}

function totalsBy(ofRow: Int32Array, size: number, values: Float64Array, trains: Uint8Array): Side {
  const counts = new Int32Array(size);
  const sums = new Float64Array(size);
  for (let row = 0; row < ofRow.length; row++) {
    counts[ofRow[row]] += trains[row];
    sums[ofRow[row]] += trains[row] * values[row];
  }
  return { ofRow, counts, sums, biases: new Float64Array(size) };
}

function updateBiases(side: Side, other: Side, mean: number, trains: Uint8Array): void {
  const { ofRow, counts, sums, biases } = side;
  const { ofRow: otherOfRow, biases: otherBiases } = other;
  biases.set(sums);
  for (let row = 0; row < ofRow.length; row++) {
    biases[ofRow[row]] -= trains[row] * otherBiases[otherOfRow[row]];
  }
  for (let i = 0; i < biases.length; i++) {
    biases[i] = (biases[i] - counts[i] * mean) / (counts[i] + DAMPING);
  }
}

/** Each baseline's predictions for some rows. The bias baseline is μ + b_u + b_i. */
export function predictBaselines(
  { mean, userMeans, userBiases, itemBiases }: Baselines,
  { ratings: { users, items }, scale }: Study,
  rows: Int32Array,
): Record<BaselineName, Float64Array> {
  const bias = new Float64Array(rows.length);
  const userMean = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) {
    const user = users[rows[i]];
    bias[i] = clip(mean + userBiases[user] + itemBiases[items[rows[i]]], scale);
    userMean[i] = userMeans[user];
  }
  return { bias, 'user-mean': userMean, 'global-mean': new Float64Array(rows.length).fill(mean) };
}
