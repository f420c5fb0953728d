import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainRowFinder } from '../src/formats/plain-rows.ts';
import { loadDataset } from '../src/index.ts';
import { file, rowsOf } from './support.ts';

const ID_CHARACTERS = [...'ab01-. \x01\x7fé'];
const id = fc.oneof(
  { weight: 20, arbitrary: fc.stringMatching(/^[ab01]{1,9}$/) },
  fc.string({ unit: fc.constantFrom(...ID_CHARACTERS), maxLength: 6 }),
);
const rarely = (usual, odd) =>
  fc.oneof({ weight: 20, arbitrary: fc.constantFrom(...usual) }, fc.constantFrom(...odd));
const rating = rarely(['0', '4', '10', '07', '4.5', '-1', ''], [' 3', 'x', '99', '1e1']);
const time = rarely(['1500000000', '1600000000000', '7', '2020-01-02'], ['', 'x', '1'.repeat(17)]);
const row = fc
  .tuple(id, id, rating, time, rarely([4, 4], [4, 4, 4, 0, 3, 5]))
  .map((cells) => [...cells.slice(0, 4), ''].slice(0, cells[4]));

/** Enough good rows to fill the piece that holds the header. */
const filler = Array.from({ length: 700 }, (_, i) => [`u${i}`, `i${i % 7}`, '3', '1400000000']);

test('rows without quotes are read, or refused, exactly as the parser does it with quotes', () =>
  fc.assert(
    fc.property(
      fc.array(row, { maxLength: 6 }),
      fc.constantFrom(',', '\t', '::'),
      fc.record({ dropZeros: fc.boolean(), scale: fc.constantFrom(undefined, '-1..10') }),
      fc.boolean(),
      async (rows, separator, options, needsTimes) => {
        const outcomeOf = (quote) => {
          const lines = [['user', 'item', 'rating', 'time'], ...filler, ...rows].map(
            (cells) => `${cells.map((cell) => quote + cell + quote).join(separator)}\n`,
          );
          return loadDataset(file(lines.join('')), options, { needsTimes }).then(
            ({ summary, reading }) => [summary.checksum, summary.duplicates, reading],
            ({ message }) => message.replace(/\S*file-\d+/, ''),
          );
        };
        expect(await outcomeOf('')).toEqual(await outcomeOf('"'));
      },
    ),
    { seed: 4, numRuns: 100 },
  ));

test.each([
  ['a,b,1\nc,d,2\n', 3],
  ['a,b\nc,d,2,3\n', 0],
  ['a,"b",1\n', undefined],
  ['é,b,1\n', undefined],
])('the plain rows of %j have the width %s', (text, width) => {
  expect(plainRowFinder(',')(text, 1)?.width).toBe(width);
});

test('numbers are the same ids by their value, by their hash and as text', async () => {
  const ids = ['7', '007', '0', '999999', '1000000', '7a', '70'];
  const rows = Array.from({ length: 6000 }, (_, i) => [
    i % 900,
    ids[i % 500 > 0 ? 6 * (i % 2) : (i / 500) % 7],
    1,
  ]);
  const [read, given] = await Promise.all([
    loadDataset(file(rows.join('\n'))),
    loadDataset(rowsOf(rows)),
  ]);
  expect(read.table.itemIds).toEqual(ids.toSorted());
  expect(read.summary.checksum).toBe(given.summary.checksum);
});

test('ids come back as they were given, in the order of <', () =>
  fc.assert(
    fc.property(
      fc.uniqueArray(
        fc
          .string({ unit: fc.constantFrom(...'a~\0\x7f\x80é\uffff😀', '\ud800'), maxLength: 6 })
          .map((text) => `x${text}`),
        { minLength: 1, maxLength: 200, size: 'max' },
      ),
      async (ids) => {
        const { table } = await loadDataset(rowsOf(ids.map((one) => [one, 'item', 1])));
        expect(table.userIds).toEqual(ids.toSorted());
      },
    ),
  ));
