import { InputError } from '@sparsecf/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspectionOf, loadDataset } from '../src/index.ts';
import { file } from './support.ts';

const samples = [
  'user,item,rating,time\na,x,1,2020-09-13 10:00\nb,"x,y",2.5,2020-09-14T10:00:00+02:00\nb,x,3,\n',
  'Shop;;\n;;\nDate;Item;User;Stars\n01.02.2020;x;a;2,5\n02.13.2020 1:00 PM;y;a;1,234\n',
  '1 2 3 978300760\n1 3 4 978300761\n2 2 5 978300762\n',
  '{"user":"a","item":1234567890123456789,"rating":1}\n{"user":{"id":2},"item":"y","rating":null}\n',
  '[{"user":"a","item":"x","rating":1,"time":"3 May 2020"},["b","y",2]]',
  '{"user":{"0":"a"},"item":{"0":"x"},"rating":{"0":1}}',
  '{"columns":["user","item","rating"],"data":[["a","x",1]]}',
];

const fragment = fc.oneof(
  fc.constantFrom(
    ...',;\t "\n\r{}[]:.-0#\0\x1b',
    '',
    '::',
    'null',
    '1e999',
    'user',
    'rating',
    '__proto__',
    '{}',
    '[]',
  ),
  fc.string({ unit: 'binary', maxLength: 4 }),
);

const mutated = fc
  .tuple(
    fc.constantFrom(...samples),
    fc.array(fc.tuple(fc.nat(120), fc.nat(12), fragment), { maxLength: 5 }),
  )
  .map(([sample, edits]) =>
    edits.reduce(
      (text, [at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length),
      sample,
    ),
  );

const key = fc.constantFrom(
  'user',
  'item',
  'rating',
  'time',
  'data',
  'columns',
  '0',
  '__proto__',
  'toString',
);
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 1, 'a', 'user'),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(key, tie('json')),
  ),
}));

const content = fc.oneof(
  { weight: 4, arbitrary: mutated },
  { weight: 2, arbitrary: json.map((value) => JSON.stringify(value)) },
  {
    weight: 1,
    arbitrary: fc.array(fragment, { maxLength: 40, size: 'max' }).map((parts) => parts.join('')),
  },
  { weight: 1, arbitrary: fc.uint8Array({ maxLength: 40 }) },
);

const options = fc.oneof(
  fc.constant({}),
  fc.record(
    {
      columns: fc.constantFrom('user,item,rating', 'time,item,user,rating', 'user=user'),
      separator: fc.constantFrom(',', 'blanks'),
      dateOrder: fc.constant('mdy'),
      decimal: fc.constant('comma'),
    },
    { requiredKeys: [] },
  ),
  fc.record(
    {
      layout: fc.constantFrom('lists', 'baskets', 'matrix', 'blocks'),
      escape: fc.constant('\\'),
      skipBadRows: fc.constant(true),
    },
    { requiredKeys: [] },
  ),
);

test('any content is either read or refused in one printable line', async () => {
  const outcomes = { read: 0, refused: 0 };
  const property = fc.property(content, options, fc.boolean(), async (bytes, given, needsTimes) => {
    const outcome = await loadDataset(file(bytes), given, { needsTimes })
      .then(inspectionOf)
      .catch((error) => error);
    if (outcome instanceof InputError) {
      expect(outcome.message).toMatch(/^\P{Cc}+$/u);
      outcomes.refused++;
    } else {
      if (outcome instanceof Error) throw outcome;
      expect(Number.isFinite(outcome.meanRating)).toBe(true);
      outcomes.read++;
    }
  });
  await fc.assert(property, { seed: 4, numRuns: Number(process.env.RUNS ?? 1200) });
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(50);
});
