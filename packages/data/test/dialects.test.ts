import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { read } from './support.ts';

const id = fc.oneof(
  fc.constantFrom('007', '7', 'NA', '__proto__', '1234567890123456789', '1e3', 'Zoë', '北京', '😀'),
  fc
    .string({ unit: fc.constantFrom(...'ab01 ,;|:"\'#é'), minLength: 1, maxLength: 8 })
    .map((text) => `x${text}x`),
);

const ratings = fc.uniqueArray(
  fc.record({
    user: id,
    item: id,
    rating: fc.integer({ min: -40, max: 40 }).map((quarters) => quarters / 4),
    time: fc.integer({ min: 1e9, max: 2e9 }),
    review: fc.constantFrom('', 'fine', 'so, so; "so"', 'two\nlines'),
  }),
  { minLength: 3, maxLength: 30, selector: ({ user, item }) => `${user}\n${item}` },
);

const headers = {
  user: ['user', 'User-ID', 'reviewerID', 'CUSTOMER'],
  item: ['item', 'movieId', 'parent_asin', 'ISBN'],
  rating: ['rating', 'Stars', 'overall', 'Book-Rating'],
  time: ['time', 'timestamp', 'Date', 'unixReviewTime'],
  review: ['review', 'Text', 'notes', 'summary'],
};

const dialect = fc.record({
  separator: fc.constantFrom(',', ';', '\t', '|', '::', ' '),
  lineEnds: fc.array(fc.constantFrom('\n', '\r\n', '\r'), { minLength: 1, maxLength: 3 }),
  quoteAll: fc.boolean(),
  decimalComma: fc.boolean(),
  timeStyle: fc.constantFrom(
    (seconds) => String(seconds),
    (seconds) => String(1000 * seconds),
    (seconds) => new Date(1000 * seconds).toISOString(),
  ),
  columns: fc.oneof(
    fc
      .constantFrom(['user', 'item', 'rating'], ['user', 'item', 'rating', 'time'])
      .map((order) => ({ order })),
    fc.record({
      order: fc.shuffledSubarray(Object.keys(headers), { minLength: 5 }),
      spelling: fc.nat(3),
      hasTitle: fc.boolean(),
    }),
  ),
  emptyRows: fc.boolean(),
  encode: fc.constantFrom(
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\uFEFF${text}`),
    (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  ),
  pack: fc.constantFrom(
    (bytes) => bytes,
    (bytes) => gzipSync(bytes),
    (bytes) => zipSync({ 'data.txt': bytes }),
  ),
});

function write(
  rows,
  { separator, lineEnds, quoteAll, decimalComma, timeStyle, columns, emptyRows },
) {
  const quote = (cell) =>
    quoteAll || /["\n]/.test(cell) || cell.includes(separator)
      ? `"${cell.replaceAll('"', '""')}"`
      : cell;
  const cellsOf = (row) => ({
    ...row,
    rating: String(row.rating).replace('.', decimalComma ? ',' : '.'),
    time: timeStyle(row.time),
    // Between blanks, an empty field can't be written.
    review: row.review || (separator === ' ' ? '-' : ''),
  });
  const table = rows.map((row) => columns.order.map((role) => cellsOf(row)[role]));
  if ('spelling' in columns)
    table.unshift(columns.order.map((role) => headers[role][columns.spelling]));
  const lines = table.map((cells) => cells.map(quote).join(separator));
  if (columns.hasTitle) lines.unshift('Ratings of the shop');
  return lines
    .map((line, i) => line + lineEnds[i % lineEnds.length].repeat(emptyRows ? 2 : 1))
    .join('');
}

const byText = (a, b) => Number(a > b) - Number(a < b);

test('random ratings, written in a random dialect, are read back as they were', async () => {
  const property = fc.property(ratings, dialect, async (rows, style) => {
    const expected = rows
      .toSorted((a, b) => byText(a.user, b.user) || byText(a.item, b.item))
      .map(({ user, item, rating }) => [user, item, rating]);
    expect(
      await read(style.pack(style.encode(write(rows, style))), {}, { allowsDoubt: true }),
    ).toEqual(expected);
  });
  await fc.assert(property, { seed: 4, numRuns: Number(process.env.RUNS ?? 150) });
});

test('rows that straddle the pieces of a large file are read whole', async () => {
  const expected = Array.from({ length: 30_000 }, (_, i) => [`ü"${100_000 + i}`, '😀,x', i % 5]);
  const lines = expected.map(
    ([user, item, rating]) => `"${user.replace('"', '""')}","${item}",${rating}\r\n`,
  );
  expect(await read(lines.join(''))).toEqual(expected);
});
