import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Accumulator,
  entriesOf,
  groupIntoRows,
  setValue,
  transposed,
  valueAt,
} from '../src/index.ts';

function example() {
  const [rows, columns] = [Int32Array.of(0, 0, 0, 2, 2, 2), Int32Array.of(0, 1, 3, 1, 2, 3)];
  const values = Float64Array.of(0, 2, 5, 1, 4, 3);
  return {
    byRow: groupIntoRows(rows, 3, { keys: columns, values }),
    byColumn: groupIntoRows(columns, 4, { keys: rows, values }),
  };
}

test('after any changes, rows and columns hold what a dense table does', () => {
  const change = fc.tuple(fc.nat(2), fc.nat(3), fc.option(fc.nat(5), { nil: undefined }));
  const agrees = fc.property(fc.array(change, { maxLength: 40, size: 'max' }), (changes) => {
    const matrix = example();
    const _ = undefined;
    const dense = [
      [0, 2, _, 5],
      [_, _, _, _],
      [_, 1, 4, 3],
    ];
    for (const [row, column, value] of changes) {
      setValue(matrix.byRow, row, column, value);
      setValue(matrix.byColumn, column, row, value);
      dense[row][column] = value;
    }
    for (const [row, cells] of dense.entries()) {
      expect([...entriesOf(matrix.byRow, row).values]).toEqual(cells.filter((cell) => cell !== _));
      expect(cells.map((_, column) => valueAt(transposed(matrix).byRow, column, row))).toEqual(
        cells,
      );
    }
  });
  return fc.assert(agrees, { seed: 1 });
});

test('an accumulator lists each key once, even one that got a 0, without barred keys, and starts clean', () => {
  const { byRow } = example();
  const accumulator = new Accumulator();
  const collected = () =>
    Array.from({ length: accumulator.collect() }, (_, i) => [
      accumulator.keys[i],
      accumulator.values[i],
    ]).flat();

  accumulator.begin(4, Int32Array.of(3));
  accumulator.addScaled(byRow, 0, 2);
  expect(accumulator.size).toBe(2);
  accumulator.addToEach(byRow, 0, 0.5);
  accumulator.addWhere(byRow, 2, 10, 3);
  expect(collected()).toEqual([0, 0.5, 1, 4.5, 2, 10]);

  accumulator.begin(4, Int32Array.of(2));
  accumulator.addScaled(byRow, 2, 7);
  accumulator.begin(4);
  accumulator.addScaled(byRow, 2, 1);
  expect(collected()).toEqual([1, 1, 2, 4, 3, 3]);
});
