import type { Similarity } from '../similarity.ts';
import { cosine } from './cosine.ts';
import { jaccard } from './jaccard.ts';
import { msd } from './msd.ts';
import { pearson } from './pearson.ts';
import { pearsonCorated } from './pearson-corated.ts';
import { rawMoment } from './raw-moment.ts';
import { sigmoidCosine } from './sigmoid-cosine.ts';
import { sigmoidPearson } from './sigmoid-pearson.ts';
import { spearman } from './spearman.ts';

export const similarities: readonly Similarity[] = [
  jaccard,
  cosine,
  pearson,
  sigmoidCosine,
  sigmoidPearson,
  pearsonCorated,
  spearman,
  rawMoment,
  msd,
];
