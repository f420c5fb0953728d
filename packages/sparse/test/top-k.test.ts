import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { selectorOf, topK } from '../src/top-k.ts';

test('the heap chooses what filtering and a full sort would', () => {
  const cases = [
    fc.array(fc.nat(5), { maxLength: 60, size: 'max' }),
    fc.integer({ min: 1, max: 20 }),
    fc.integer({ min: 1, max: 4 }),
  ];
  const agrees = fc.property(...cases, (numbers, count, every) => {
    const keys = Int32Array.from(numbers, (_, place) => (place * 37) % 61);
    const admits = (key) => key % every === 0;
    const expected = [...numbers.keys()]
      .filter((place) => admits(keys[place]))
      .sort((a, b) => numbers[b] - numbers[a] || keys[a] - keys[b]);
    const choice = { count, admits, precedes: (a, b) => a < b };
    expect(topK({ keys, values: Float64Array.from(numbers) }, numbers.length, choice)).toEqual(
      expected.slice(0, count),
    );
  });
  return fc.assert(agrees, { seed: 1, numRuns: 500 });
});

test('selecting by histogram keeps all places, with the best of a full sort in front', () => {
  const value = fc.oneof(
    { arbitrary: fc.nat(3), weight: 20 },
    { arbitrary: fc.double({ min: -2, max: 2, noNaN: true }), weight: 20 },
    { arbitrary: fc.constantFrom(Infinity, 1e308, -1e308), weight: 1 },
  );
  const rows = fc.array(fc.tuple(fc.oneof(value, fc.nat(1)), fc.nat(4)), {
    maxLength: 400,
    size: 'max',
  });
  const agrees = fc.property(rows, fc.nat(100), (pairs, count) => {
    const columns = [0, 1].map((column) => Float64Array.from(pairs, (pair) => pair[column]));
    const [first, second] = columns;
    const expected = [...pairs.keys()].sort(
      (a, b) => first[b] - first[a] || second[b] - second[a] || b - a,
    );
    const places = Int32Array.from(pairs.keys());
    selectorOf(places, { columns, precedes: (a, b) => a > b })(places.length, count);
    expect(new Set(places.subarray(0, count))).toEqual(new Set(expected.slice(0, count)));
    expect(new Set(places).size).toBe(pairs.length);
  });
  return fc.assert(agrees, { seed: 1, numRuns: 500 });
});

test('the best are selected where a sample of every nth place holds only the very best', () => {
  for (let step = 2; step < 12; step++) {
    const places = Int32Array.from({ length: 400 }, (_, place) => place);
    const values = Float64Array.from(places, (place) => place + (place % step === 0 ? 1000 : 0));
    const expected = [...places].sort((a, b) => values[b] - values[a]).slice(0, 40);
    selectorOf(places, { columns: [values], precedes: (a, b) => a > b })(400, 40);
    expect(new Set(places.subarray(0, 40))).toEqual(new Set(expected));
  }
});
