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
  const outputOf = (unit: number, a: number, b: number, c: number, d: number) =>
    outputs[unit] * (unit === 0 ? a : above0(a)) +
    outputs[unit + 1] * above0(b) +
    (outputs[unit + 2] * above0(c) + outputs[unit + 3] * above0(d));
  return (count: number, start = 0) => {
    const scores = new Float64Array(count);
    // Two candidates share each load of a weight, and four units each load of a feature.
    for (let first = 0; first < count; first += 2) {
      const second = Math.min(first + 1, count - 1);
      const from = (start + first * width) | 0;
      const next = (start + second * width) | 0;
      let one = 0;
      let other = 0;
      for (let unit = 0; unit < biases.length; unit += 4) {
        let a = biases[unit];
        let b = biases[unit + 1];
        let c = biases[unit + 2];
        let d = biases[unit + 3];
        let e = a;
        let f = b;
        let g = c;
        let h = d;
        for (let i = 0, at = Math.imul(unit, width); i < width; i++, at = (at + 1) | 0) {
          const x = features[(from + i) | 0];
          const y = features[(next + i) | 0];
          let weight = weights[at];
          a += x * weight;
          e += y * weight;
          weight = weights[(at + width) | 0];
          b += x * weight;
          f += y * weight;
          weight = weights[(at + 2 * width) | 0];
          c += x * weight;
          g += y * weight;
          weight = weights[(at + 3 * width) | 0];
          d += x * weight;
          h += y * weight;
        }
        one += outputOf(unit, a, b, c, d);
        other += outputOf(unit, e, f, g, h);
      }
      scores[first] = one;
      scores[second] = other;
    }
    return scores;
  };
}
