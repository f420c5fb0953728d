import { expect, test } from 'vitest';
import { expandGrid, formulas, similarities, similaritySelector } from '../src/index.ts';

const registry = { similarities, formulas, selectors: [similaritySelector] };

test("the default grid is paper 1's 136 settings", () => {
  const settings = expandGrid({}, registry);
  expect(settings).toHaveLength(136);
  expect(settings.at(-1)).toEqual({
    similarity: 'sigmoid-cosine',
    selector: 'similarity',
    scope: 'global',
    basis: 'user',
    formula: 'mean-centered',
    k: 'all',
  });
});

test('each choice has one spelling, and appears once', () => {
  const similarity = 'SCS, sigmoid-cosine,raw-moment:p=2,raw-moment,raw-moment:p=3.0';
  const settings = expandGrid({ similarity, formula: 'mc', k: ['5', 5] }, registry);
  expect(settings.map((one) => `${one.similarity} ${one.formula} ${one.k}`)).toEqual([
    'sigmoid-cosine mean-centered 5',
    'raw-moment mean-centered 5',
    'raw-moment:p=3 mean-centered 5',
  ]);
});

test.each([
  [{ similarity: 'cosin' }, '--similarity "cosin": choose from jaccard, cosine, pearson'],
  [{ similarity: 'cosine:p=2' }, 'cosine takes no parameters'],
  [{ similarity: 'raw-moment:q=2' }, 'raw-moment takes only p'],
  [{ similarity: 'raw-moment:p=' }, 'p must be a number'],
  [{ similarity: 'raw-moment:p=0' }, 'p must be above 0'],
  [{ scope: 'local' }, '--scope "local": choose from global, raters'],
  [{ k: '10,0' }, 'expected a whole number from 1, or all'],
  [{ k: 2.5 }, '--k 2.5: expected a whole number'],
  [{ k: [] }, 'expected at least one value'],
  [{ k: Array.from({ length: 2000 }, (_, i) => i + 1) }, '16000 settings; the limit is 10000'],
])('refuses bad grid %#', (options, message) => {
  expect(() => expandGrid(options, registry)).toThrow(message);
});
