import { expect, test } from 'vitest';
import { planStudy } from '../src/index.ts';

test.each([
  [{}, { name: 'kfold', folds: 5, seed: 1 }],
  [
    { split: 'hide-one', seed: '7' },
    { name: 'hide-one', folds: 5, seed: 7 },
  ],
  [{ split: 'holdout' }, { name: 'holdout', folds: 1, seed: 1, testShare: 0.2 }],
  [{ test: 'test.csv' }, { name: 'given', folds: 1, seed: 1 }],
])('%o', (options, split) => {
  expect(planStudy(options).split).toEqual(split);
});

test('says so when a split has no use for --folds', () => {
  const notes = [];
  const plan = planStudy({ split: 'temporal', folds: 3 }, (line) => notes.push(line));
  expect(plan).toMatchObject({ split: { folds: 1 }, needsTimes: true });
  expect(notes).toEqual(['--folds 3 is ignored: this split has one fold']);
});

test.each([
  [{ test: 'test.csv', split: 'kfold' }, '--test and --split'],
  [{ folds: 1 }, 'kfold needs at least 2'],
  [{ testShare: 0.3 }, '--test-share goes with'],
  [{ split: 'holdout', testShare: '20' }, '--test-share 20: expected a share'],
  [{ seed: 'x' }, '--seed "x": expected a whole number'],
  [{ threshold: '' }, '--threshold "": expected a number'],
])('refuses %o', (options, message) => {
  expect(() => planStudy(options)).toThrow(message);
});
