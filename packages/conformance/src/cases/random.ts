import type { Grid } from '@sparsecf/core';
import type * as fastCheck from 'fast-check';
import { type Example, isTestable } from '../example.ts';

/** Few values make ties. Whole, half and decimal ratings each take their own paths in an engine. */
const SCALES = [
  [1, 2, 3, 4, 5],
  [4, 5],
  [0, 0.5, 1.5, 3, 4.5, 5],
  [0, 7, 10],
  [-2, -1, 0, 1, 2],
  [0.1, 2.3, 7.9, 8.25],
  [-7.9, -3.3, -0.1],
  [1, 40, 99, 100],
];

/** Up to 40 users or items in up to three folds, from very sparse to full. */
export function randomExamples(fc: typeof fastCheck): fastCheck.Arbitrary<Example> {
  const rows = (users: number, items: number) =>
    fc.uniqueArray(
      fc.record({
        user: fc.nat(users - 1),
        item: fc.nat(items - 1),
        step: fc.nat(59),
        fold: fc.nat(7),
      }),
      { selector: ({ user, item }) => user * items + item, maxLength: 150, size: 'max' },
    );
  return fc
    .tuple(
      fc.oneof(rows(40, 6), rows(6, 40), rows(30, 30), rows(14, 14)),
      fc.constantFrom(...SCALES),
    )
    .map(([cells, scale]) =>
      cells.map(({ user, item, step, fold }) => ({
        user: `u${user}`,
        item: `i${item}`,
        rating: scale[step % scale.length],
        ...(fold >= 5 && { testedIn: fold - 5 }),
      })),
    )
    .filter(isTestable);
}

/** Parts of the whole grid, since an engine may pick its path by what else a grid holds. */
export function randomGrids(fc: typeof fastCheck, axes: Grid): fastCheck.Arbitrary<Grid> {
  const most: Record<string, number> = { similarity: 3, k: 4 };
  const parts = Object.entries(axes).map(([axis, values]) => [
    axis,
    fc.subarray([...values], { minLength: 1, maxLength: Math.min(most[axis] ?? 2, values.length) }),
  ]);
  return fc.record(Object.fromEntries(parts));
}
