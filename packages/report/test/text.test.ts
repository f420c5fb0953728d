import { expect, test } from 'vitest';
import { table } from '../src/text.ts';

test('a table lines up wide and combining characters', () => {
  const rows = [
    ['item', 'n'],
    ['千と', '10'],
    ['e\u0301', '–'],
  ];
  expect(table(rows, 1)).toBe('item   n\n千と  10\ne\u0301      –');
});
