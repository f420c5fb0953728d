import type { Similarity } from '../similarity.ts';

/** 1 − mean((|x − y| / scale width)^p), and 1 on a scale of width 0. Paper 2, equation 3. */
export const rawMoment: Similarity = {
  name: 'raw-moment',
  parameters: { p: { default: 2, above: 0 } },
  measure: ({ scale }, { p }) => ({
    fromRatings({ x, y, n }) {
      const width = scale.max - scale.min;
      if (width === 0) return 1;
      let sum = 0;
      for (let i = 0; i < n; i++) {
        const gap = Math.abs(x[i] - y[i]) / width;
        sum += p === 2 ? gap * gap : gap ** p;
      }
      return 1 - sum / n;
    },
  }),
};
