import { seededRandom } from '@sparsecf/core';
import { expect, test } from 'vitest';
import { Standings } from '../src/standings.ts';

const SIZE = 3000;
const limits = Float64Array.of(1, 2, 10, 11, 500, 2999);

test.each([
  ['spread out', (random) => random()],
  ['mostly tied', (random) => Math.floor(random() * 3)],
  ['of every magnitude', (random) => 2 ** (random() * 2000 - 1000)],
  ['too far apart to subtract', (random) => (random() - 0.5) * 1.9 * Number.MAX_VALUE],
  ['too close to scale', (random) => Math.floor(random() * 3) * Number.MIN_VALUE],
])('tiers agree with a full sort for priorities that are %s', (_, priority) => {
  const random = seededRandom(1);
  const standings = new Standings(new Uint8Array(SIZE).fill(1));
  const keys = Array.from({ length: SIZE }, (_, slot) => [
    priority(random),
    Math.floor(random() * 2),
    Math.floor(random() * 2),
    -slot,
  ]);
  standings.keys.set(keys.flat());
  standings.members.set([...keys.keys()]);
  standings.assignTiers(0, SIZE, 0, limits);

  const sorted = keys.toSorted((a, b) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2] || b[3] - a[3]);
  expect(sorted.map((one) => standings.tiers[Math.abs(one[3])])).toEqual(
    sorted.map((_, place) => limits.filter((k) => k <= place).length),
  );
});
