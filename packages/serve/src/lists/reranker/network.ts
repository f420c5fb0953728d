import { type Bind, bindPlainly } from '@sparsecf/sparse';

/**
 * One hidden layer. A unit's input is its bias plus its weights times the features. The score is the
 * sum of the units' inputs times their `outputs`, where all but the first input count only above 0.
 */
export interface Network {
  /** Unit after unit, a weight for each feature. The units are a multiple of 4. */
  readonly weights: Float64Array;
  readonly biases: Float64Array;
  readonly outputs: Float64Array;
}

/** What stands before anything is learned, and on data too small to learn from. */
const PRIOR: Record<string, number> = {
  'similarItems.sum': 0.5,
  'similarUsers.squares': 0.5,
  'ownLinks.voted': 0.1,
  'ratings.share': 1,
  'order.togetherRecent': 0.25,
  'order.afterRecent': 0.25,
  'dates.trend': 0.25,
  'own.mass': 1,
};

export function priorNetwork(features: readonly string[]): Network {
  const weights = new Float64Array(4 * features.length);
  weights.set(features.map((name) => PRIOR[name] ?? 0));
  return { weights, biases: new Float64Array(4), outputs: Float64Array.of(1, 0, 0, 0) };
}

/** Gives the scores of `count` candidates, whose features start at `start`. */
export function scorerOf(network: Network, features: Float32Array, bind: Bind = bindPlainly) {
  return bind(scoring, network.weights, network.biases, network.outputs, features);
}

/** Each candidate's chance of being the next. Rounding hides the order in which sums were added. */
export function softmax(scores: Float64Array): Float64Array {
  let [highest, total] = [-Infinity, 0];
  for (const score of scores) highest = Math.max(highest, score);
  for (let i = 0; i < scores.length; i++) {
    scores[i] = Math.exp(Math.max(scores[i] - highest, -50));
    total += scores[i];
  }
  for (let i = 0; i < scores.length; i++) scores[i] = Math.fround(scores[i] / total);
  return scores;
}

function scoring(
  weights: Float64Array,
  biases: Float64Array,
  outputs: Float64Array,
  features: Float32Array,
) {
  const width = (weights.length / biases.length) | 0;
  // max(0, x), without a branch that would be mispredicted half the time.
  const above0 = (x: number) => (x + Math.abs(x)) / 2;
  return (count: number, start = 0) => {
    const scores = new Float64Array(count);
    for (let candidate = 0; candidate < count; candidate++) {
      const from = start + candidate * width;
      let score = 0;
      // Four units share each load of a feature.
      for (let unit = 0; unit < biases.length; unit += 4) {
        let a = biases[unit];
        let b = biases[unit + 1];
        let c = biases[unit + 2];
        let d = biases[unit + 3];
        for (let i = 0, at = unit * width; i < width; i++, at++) {
          const feature = features[from + i];
          a += feature * weights[at];
          b += feature * weights[at + width];
          c += feature * weights[at + 2 * width];
          d += feature * weights[at + 3 * width];
        }
        score += outputs[unit] * (unit === 0 ? a : above0(a)) + outputs[unit + 1] * above0(b);
        score += outputs[unit + 2] * above0(c) + outputs[unit + 3] * above0(d);
      }
      scores[candidate] = score;
    }
    return scores;
  };
}
