import { expect, test } from 'vitest';
import { estimateMedian, estimatePairedRatio, estimateRatio } from '../src/statistics.ts';

const base = [1.02, 0.97, 1.11, 1.005, 0.94, 1.31, 0.99, 1.06, 1.043, 0.961, 1.087, 1.017];
const next = [1.19, 1.27, 1.213, 1.35, 1.18, 1.24, 1.42, 1.301, 1.163, 1.229, 1.9, 1.256];
const near = (values) => values.map((value) => expect.closeTo(value, 12));

// SciPy 1.17: quantile_test(x).confidence_interval(0.9).
test.each([
  [5, 1.005, [0.94, 1.11]],
  [8, 1.0125, [0.97, 1.11]],
  [12, 1.0185, [0.97, 1.087]],
])('the median of %i values', (n, median, interval) => {
  expect(estimateMedian(base.slice(0, n))).toEqual({
    median: expect.closeTo(median, 12),
    interval,
  });
});

// The shifts of the logarithms at which SciPy's exact one-sided wilcoxon reaches p = 0.05.
test.each([
  [5, [1.0927927927927927, 1.3432835820895526]],
  [8, [1.0927927927927927, 1.3268208592455366]],
  [12, [1.1652034709403738, 1.3309474795235543]],
])('the ratio of %i pairs', (n, interval) => {
  expect(estimatePairedRatio(base.slice(0, n), next.slice(0, n)).interval).toEqual(near(interval));
});

// The same with mannwhitneyu.
test.each([
  [3, 3, [1.0720720720720718, 1.309278350515464]],
  [5, 8, [1.1741293532338308, 1.3432835820895526]],
  [12, 12, [1.1698113207547167, 1.2943432406519657]],
])('the ratio of %i and %i separate repeats', (m, n, interval) => {
  expect(estimateRatio(base.slice(0, m), next.slice(0, n)).interval).toEqual(near(interval));
});

test('too few repeats give an estimate, but no interval', () => {
  expect(estimateMedian([1, 2, 3, 4])).toEqual({ median: 2.5, interval: null });
  expect(estimatePairedRatio([1, 2, 3, 4], [2, 4, 6, 8])).toEqual({ median: 2, interval: null });
  expect(estimateRatio([1, 1], [3, 3, 3])).toEqual({ median: 3, interval: null });
});
