import type { Similarity } from '../similarity.ts';
import { jaccardIndex } from './jaccard.ts';
import { meanMoment } from './raw-moment.ts';

/** jaccard · (1 − mean(((x − y) / scale width)²)) */
export const jmsd: Similarity = {
  name: 'jmsd',
  measure: ({ scale }) => ({
    fromRatings: (pair) => jaccardIndex(pair) * (1 - meanMoment(pair, scale, 2)),
  }),
};
