import { describe, expect, test } from 'vitest';
import { conformanceChecks, naiveEngine, parallelEngine } from '../../../dist/index.js';

const withPaths = (fastPaths) => parallelEngine({ threads: 2, fastPaths });

describe.each([
  ['naive', naiveEngine],
  ['parallel', parallelEngine()],
  ['parallel on threads', withPaths({ threadsFrom: 0 })],
  [
    'parallel, tied groups cut by bins',
    withPaths({ denseWalkFrom: Infinity, cutSearchFrom: Infinity }),
  ],
  ['parallel, tied groups cut by search', withPaths({ denseWalkFrom: Infinity, cutSearchFrom: 0 })],
  [
    'parallel, sparse walk alone',
    withPaths({ denseWalkFrom: Infinity, tiedGroups: false, hubReuses: 0 }),
  ],
  ['parallel, dense walk with packed sums', withPaths({ denseWalkFrom: 0, packedSumsFrom: 0 })],
  ['parallel, dense walk alone', withPaths({ denseWalkFrom: 0, packedSumsFrom: Infinity })],
])('%s', (_, engine) => {
  test.each(conformanceChecks(engine))('$name', async ({ run }) => {
    expect(await run()).toBeUndefined();
  });
});
