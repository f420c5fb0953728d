import { countEach, startsOf } from './arrays.ts';
import { clip } from './ratings.ts';
import type { Study } from './study.ts';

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
  const { users, values, userCount, itemCount } = study.ratings;
  const { testRows } = study.folds[fold];
  // Test rows go to a spare item whose bias stays 0, so that the sweeps need not look out for them.
  const items = study.ratings.items.slice();
  for (let i = 0; i < testRows.length; i++) items[testRows[i]] = itemCount;
  const rows = { starts: startsOf(countEach(users, userCount)), items };
  const byUser = totalsOf(userCount);
  const byItem = totalsOf(itemCount + 1);
  addUp(rows, values, byUser, byItem);
  const mean = byUser.sums.reduce((total, sum) => total + sum) / (values.length - testRows.length);

  const itemResiduals = byItem.sums.slice();
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    updateItems(byItem, itemResiduals, mean);
    updateUsers(rows, byUser, byItem.biases, itemResiduals, mean);
  }
  const { sums, counts } = byUser;
  const userMeans = sums.map((sum, user) => (counts[user] === 0 ? mean : sum / counts[user]));
  const itemBiases = byItem.biases.subarray(0, itemCount);
  return { mean, userMeans, userBiases: byUser.biases, itemBiases };
}

/** User u's rows are those from `starts[u]` up to `starts[u + 1]`. */
interface Rows {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

/** The users' or the items' training ratings, counted and summed. */
type Totals = ReturnType<typeof totalsOf>;

function totalsOf(size: number) {
  return {
    counts: new Int32Array(size),
    sums: new Float64Array(size),
    biases: new Float64Array(size),
  };
}

function addUp(
  { starts, items }: Rows,
  values: Float64Array,
  byUser: Totals,
  byItem: Totals,
): void {
  const spare = byItem.counts.length - 1;
  for (let user = 0; user + 1 < starts.length; user++) {
    let count = 0;
    let sum = 0;
    for (let row = starts[user]; row < starts[user + 1]; row++) {
      const trains = +(items[row] !== spare);
      count += trains;
      sum += trains * values[row];
      byItem.counts[items[row]]++;
      byItem.sums[items[row]] += values[row];
    }
    byUser.counts[user] = count;
    byUser.sums[user] = sum;
  }
}

/** `residuals` holds Σ(r − b_u) for each item, and is reset to Σ r for the next sweep. */
function updateItems(
  { counts, sums, biases }: Totals,
  residuals: Float64Array,
  mean: number,
): void {
  for (let item = 0; item + 1 < biases.length; item++) {
    biases[item] = (residuals[item] - counts[item] * mean) / (counts[item] + BIAS_DAMPING);
  }
  residuals.set(sums);
}

/** Also takes each new b_u from the residuals of the user's items. */
function updateUsers(
  { starts, items }: Rows,
  { counts, sums, biases }: Totals,
  itemBiases: Float64Array,
  itemResiduals: Float64Array,
  mean: number,
): void {
  for (let user = 0; user < biases.length; user++) {
    const end = starts[user + 1];
    let residual = sums[user] - counts[user] * mean;
    for (let row = starts[user]; row < end; row++) residual -= itemBiases[items[row]];
    const bias = residual / (counts[user] + BIAS_DAMPING);
    for (let row = starts[user]; row < end; row++) itemResiduals[items[row]] -= bias;
    biases[user] = bias;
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
