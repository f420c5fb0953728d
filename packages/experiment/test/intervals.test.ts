import { expect, test } from 'vitest';
import { clusteredMean } from '../src/details/intervals.ts';

const estimate = (sums, counts, comparisons?) =>
  clusteredMean(Float64Array.from(sums), Float64Array.from(counts), comparisons);
const closeTo = (values) => values.map((value) => expect.closeTo(value, 7));

// SciPy 1.17: ttest_1samp(differences, 0).confidence_interval(1 - 0.05 / comparisons)
test.each([
  [1, [-0.038738022416990675, 0.4012380224169907]],
  [272, [-0.48482234918473355, 0.8473223491847336]],
  [18_496, [-1.0861079625560603, 1.4486079625560602]],
])(
  'with one rating a user it is the paired t interval: %i comparisons',
  (comparisons, interval) => {
    const differences = [0.3, -0.1, 0.4, 0.25, 0.05, 0.6, -0.2, 0.15];
    expect(estimate(differences, Array(8).fill(1), comparisons).interval).toEqual(
      closeTo(interval),
    );
  },
);

// NumPy: the cluster-robust sandwich, with G / (G − 1), of a regression of the 12 values on a constant.
test('with several it is the cluster-robust interval, and users without ratings do not count', () => {
  const { value, interval } = estimate([1.8, -0.2, 0.1, 0, 3.8, 0.6], [3, 1, 2, 0, 4, 2]);
  expect([value, ...interval]).toEqual(
    closeTo([0.50833333, -0.05320852294285838, 1.069875189609525]),
  );
});

test('copies of the same ratings add no certainty', () => {
  const once = estimate([0.3, -0.1, 0.4], [1, 1, 1]);
  expect(estimate([30, -10, 40], [100, 100, 100]).interval).toEqual(closeTo(once.interval));
});

test('one user gives no interval, and none no figure', () => {
  expect(estimate([3, 0], [2, 0])).toEqual({ value: 1.5, interval: null });
  expect(estimate([0], [0])).toBeNull();
});
