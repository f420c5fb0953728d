import { expect, test } from 'vitest';
import { demoSet, sweep } from '../../../dist/index.js';

const rows = [...demoSet.rows()].slice(0, 4000);

test('the engines agree under minimums and tie orders, and each of those changes the result', async () => {
  const options = {
    similarity: ['cosine', 'jaccard'],
    selector: [
      'similarity',
      'similarity:ties=id',
      'similarity:ties=random',
      'similarity:ties=random:seed=2',
      'co-items:min-similarity=0.05',
      'hybrid:shrink=2:min-co-items=2',
    ],
    scope: ['global', 'raters'],
    formula: 'mean-centered',
    k: [3, 20],
    split: 'holdout',
  };
  const { results } = await sweep(rows, options);
  const reference = await sweep(rows, { ...options, engine: 'naive' });
  for (const [i, { coverage, mae, neighbours }] of reference.results.entries()) {
    expect(results[i]).toMatchObject({ coverage, neighbours, mae: expect.closeTo(mae, 10) });
  }
  const errors = results
    .filter(({ setting }) => setting.similarity === 'cosine')
    .filter(({ setting }) => setting.scope === 'global' && setting.k === 20)
    .map(({ mae }) => mae);
  expect(new Set(errors).size).toBe(options.selector.length);
});
