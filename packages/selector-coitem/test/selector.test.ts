import { expect, test } from 'vitest';
import { coItemSelector } from '../src/index.ts';

test("prefers paper 2's user 655 (0.950 over 165 items) to its user 540 (0.983 over 18)", () => {
  const priorityOf = (similarity, coItems) => coItemSelector.priority({ similarity, coItems }, {});
  expect(priorityOf(0.95, 165)).toBeGreaterThan(priorityOf(0.983, 18));
  expect(priorityOf(0.968, 126)).toBe(priorityOf(0.957, 126));
});
