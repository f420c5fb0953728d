import { clip } from './ratings.ts';
import { type Study, trainingMask } from './study.ts';

const SWEEPS = 10;
export const BIAS_DAMPING = 4;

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
  const totals = totalsOf(study, trainingMask(study, fold));
  const { starts, userSums, itemCounts } = totals;
  let sum = 0;
  for (let user = 0; user < userSums.length; user++) sum += userSums[user];
  const mean = sum / starts[userSums.length];

  const userBiases = new Float64Array(userSums.length);
  // Item i has b_i at 2i and Σ(r − b_u) after it, so that a rating costs one trip to memory.
  const byItem = new Float64Array(2 * itemCounts.length);
  for (let item = 0; item < itemCounts.length; item++) byItem[2 * item + 1] = totals.itemSums[item];
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    updateItems(totals, byItem, mean);
    updateUsers(totals, byItem, userBiases, mean);
  }
  return { mean, userBiases, ...takeOver(totals, byItem, mean) };
}

type Totals = ReturnType<typeof totalsOf>;

/** The training ratings, counted and summed. User u's items are those from `starts[u]` on. */
function totalsOf({ ratings }: Study, trains: Uint8Array) {
  const { users, values, userCount, itemCount } = ratings;
  const starts = new Int32Array(userCount + 1);
  const items = new Int32Array(values.length + 1);
  const userSums = new Float64Array(userCount);
  const itemSums = new Float64Array(itemCount);
  const itemCounts = new Int32Array(itemCount);
  const totals = { starts, items, userSums, itemSums, itemCounts };
  for (let user = 0, row = 0, end = 0; user < userCount; user++) {
    let sum = 0;
    for (; row < users.length && users[row] === user; row++) {
      const item = ratings.items[row];
      items[end] = item;
      end += trains[row];
      sum += trains[row] * values[row];
      itemCounts[item] += trains[row];
      itemSums[item] += trains[row] * values[row];
    }
    starts[user + 1] = end;
    userSums[user] = sum;
  }
  return totals;
}

/** Also resets each residual to Σ r, for the next sweep. */
function updateItems({ itemCounts, itemSums }: Totals, byItem: Float64Array, mean: number): void {
  for (let item = 0; item < itemCounts.length; item++) {
    const count = itemCounts[item];
    byItem[2 * item] = (byItem[2 * item + 1] - count * mean) / (count + BIAS_DAMPING);
    byItem[2 * item + 1] = itemSums[item];
  }
}

/** Also takes each new b_u from the residuals of the user's items. */
function updateUsers(totals: Totals, byItem: Float64Array, biases: Float64Array, mean: number) {
  const { starts, items, userSums } = totals;
  for (let user = 0; user < biases.length; user++) {
    const start = starts[user];
    const end = starts[user + 1];
    let residual = userSums[user] - (end - start) * mean;
    for (let at = start; at < end; at++) residual -= byItem[items[at] << 1];
    const bias = residual / (end - start + BIAS_DAMPING);
    for (let at = start; at < end; at++) byItem[(items[at] << 1) | 1] -= bias;
    biases[user] = bias;
  }
}

/** The sums are no longer needed, and their memory takes the results. */
function takeOver({ starts, userSums, itemSums }: Totals, byItem: Float64Array, mean: number) {
  const results = { userMeans: userSums, itemBiases: itemSums };
  for (let user = 0; user < userSums.length; user++) {
    const count = starts[user + 1] - starts[user];
    userSums[user] = count === 0 ? mean : userSums[user] / count;
  }
  for (let item = 0; item < itemSums.length; item++) itemSums[item] = byItem[2 * item];
  return results;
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
