import { conformanceChecks } from 'sparsecf';
import { expect, test } from 'vitest';
import { setEngine } from './set-engine.js';

test.for(conformanceChecks(setEngine))('$name', { timeout: 60_000 }, async ({ run }) => {
  expect(await run()).toBeUndefined();
});
