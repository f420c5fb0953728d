// Fits the network by a softmax over each user's candidates, with Adam (Kingma and Ba, 2015).
import { type Random, seededRandom, shuffle } from '@sparsecf/core';
import { type Network, priorNetwork } from '@sparsecf/serve';
import { indices } from '@sparsecf/sparse';
import { arenaOf, roundedUp } from '../dense/arena.ts';
import type { Lessons } from './lessons.ts';

const UNITS = 32;
const EPOCHS = 12;
/** Users in a step; fewer in small data, so that an epoch has `FEWEST_STEPS`. */
const BATCH = 16;
const FEWEST_STEPS = 32;
const RATE = 0.005;
/** Each step shrinks the weights by the rate times this over the number of lessons. */
const DECAY = 200;
const FEWEST_LESSONS = 10;

interface Lesson {
  readonly set: Lessons;
  readonly from: number;
  readonly count: number;
}

export function learn(task: {
  sets: Lessons[];
  features: readonly string[];
  seed: number;
}): Network {
  const { sets, features, seed } = task;
  const prior = priorNetwork(features);
  const lessons = sets.flatMap((set) =>
    Array.from(set.users, (_, n) => ({
      set,
      from: set.starts[n],
      count: set.starts[n + 1] - set.starts[n],
    })),
  );
  if (lessons.length < FEWEST_LESSONS) return prior;

  const random = seededRandom(seed);
  const scaling = scalingOf(lessons, features.length);
  const student = studentOf(lessons, scaling);
  student.start(prior, random);
  const batch = Math.min(BATCH, Math.ceil(lessons.length / FEWEST_STEPS));
  const steps = EPOCHS * Math.ceil(lessons.length / batch);
  const descend = adamOf(student.weights, student.slopes, steps, DECAY / lessons.length);
  const order = indices(lessons.length);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    shuffle(order, random);
    for (let from = 0; from < order.length; from += batch) {
      for (const lesson of order.subarray(from, from + batch)) student.addSlopes(lessons[lesson]);
      descend();
    }
  }
  return student.network();
}

/** Learning sees each feature less its mean, over its spread. A feature that hardly varies stays small. */
function scalingOf(lessons: readonly Lesson[], size: number) {
  const [sums, squares] = [new Float64Array(size), new Float64Array(size)];
  let rows = 0;
  for (const { set, from, count } of lessons) {
    for (let row = from; row < from + count; row += 7, rows++) {
      for (let i = 0; i < size; i++) {
        sums[i] += set.features[row * size + i];
        squares[i] += set.features[row * size + i] ** 2;
      }
    }
  }
  const means = sums.map((sum) => sum / rows);
  const spreads = squares.map(
    (sum, i) => Math.sqrt(Math.max(0, sum / rows - means[i] ** 2)) + 0.05,
  );
  return { means, spreads };
}

/** The network as the kernels want it: `UNITS` weights for each input, the last input being 1, and then the outputs. */
function studentOf(lessons: readonly Lesson[], { means, spreads }: ReturnType<typeof scalingOf>) {
  const size = means.length;
  const width = roundedUp(size + 1, 4);
  const height = roundedUp(
    lessons.reduce((most, { count }) => Math.max(most, count), 0),
    4,
  );
  const outputs = width * UNITS;
  const { kernels, ...arrays } = arenaOf({
    inputs: height * width,
    hidden: height * UNITS,
    scores: height,
    floors: UNITS,
    weights: outputs + UNITS,
    slopes: outputs + UNITS,
    raw: height * size + 4,
    means: size + 4,
    scales: size + 4,
  });
  const { inputs, hidden, scores, floors, weights, slopes } = arrays;
  const at = (array: Float32Array, index = 0) => array.byteOffset + 4 * index;
  floors[0] = -Infinity;
  arrays.means.set(means);
  arrays.scales.set(spreads.map((spread) => 1 / spread));

  return {
    weights,
    slopes,

    /** The linear unit starts as the prior, and the others as a little noise. */
    start(prior: Network, random: Random): void {
      for (let i = 0; i < (size + 1) * UNITS; i++)
        weights[i] = (random() - 0.5) * Math.sqrt(6 / width);
      for (let i = 0; i < size; i++) weights[i * UNITS] = prior.weights[i] * spreads[i];
      for (let unit = 0; unit < UNITS; unit++) weights[outputs + unit] = unit % 2 ? 0.05 : -0.05;
      weights[outputs] = 1;
    },

    /** Of the loss −Σ gain · ln(the candidate's share of the softmax). */
    addSlopes({ set: { features, gains, counts }, from, count }: Lesson): void {
      arrays.raw.set(features.subarray(from * size, (from + count) * size));
      kernels.standardise(
        at(inputs),
        width,
        at(arrays.raw),
        size,
        at(arrays.means),
        at(arrays.scales),
        count,
      );
      hidden.fill(0, 0, count * UNITS);
      kernels.addProduct(
        at(hidden),
        at(inputs),
        width,
        1,
        at(weights),
        roundedUp(count, 4),
        width,
        UNITS,
      );
      kernels.activate(at(scores), at(hidden), at(floors), at(weights, outputs), count, UNITS);
      let [highest, total, gain] = [-Infinity, 0, 0];
      for (let i = 0; i < count; i++) highest = Math.max(highest, scores[i]);
      for (let i = 0; i < count; i++) {
        scores[i] = counts[from + i] * Math.exp(Math.max(-30, scores[i] - highest));
        total += scores[i];
        gain += gains[from + i];
      }
      for (let i = 0; i < count; i++) scores[i] = (gain * scores[i]) / total - gains[from + i];
      kernels.propagate(
        at(slopes, outputs),
        at(scores),
        at(hidden),
        at(floors),
        at(weights, outputs),
        count,
        UNITS,
      );
      kernels.addProduct(at(slopes), at(inputs), 1, width, at(hidden), width, count, UNITS);
    },

    /** With the scaling taken into the weights. */
    network(): Network {
      const weightOf = (unit: number, i: number) => weights[i * UNITS + unit] / spreads[i];
      const biasOf = (unit: number) =>
        means.reduce(
          (bias, mean, i) => bias - mean * weightOf(unit, i),
          weights[size * UNITS + unit],
        );
      return {
        weights: Float64Array.from({ length: UNITS * size }, (_, n) =>
          weightOf(Math.floor(n / size), n % size),
        ),
        biases: Float64Array.from({ length: UNITS }, (_, unit) => biasOf(unit)),
        outputs: Float64Array.from(weights.subarray(outputs)),
      };
    },
  };
}

/** Each call takes one of the `steps` and clears the slopes. The rate falls evenly to 0. */
function adamOf(weights: Float32Array, slopes: Float32Array, steps: number, decay: number) {
  const [means, squares] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  let step = 0;
  return () => {
    const rate = RATE * (1 - step++ / steps);
    const [stride, unbias] = [rate / (1 - 0.9 ** step), 1 / (1 - 0.999 ** step)];
    for (let i = 0; i < weights.length; i++) {
      means[i] += 0.1 * (slopes[i] - means[i]);
      squares[i] += 0.001 * (slopes[i] * slopes[i] - squares[i]);
      weights[i] -=
        rate * decay * weights[i] + (stride * means[i]) / (Math.sqrt(unbias * squares[i]) + 1e-6);
    }
    slopes.fill(0);
  };
}
