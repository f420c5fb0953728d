import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { formatReproduction, report, reproduce, sweep, syntheticSet } from '../../../dist/index.js';
import { hasSets } from './real-data.ts';

function emptyCache() {
  const folder = mkdtempSync(join(tmpdir(), 'sparsecf-'));
  vi.stubEnv('SPARSECF_DATA', folder);
  return folder;
}

test('without data, every published figure is listed once as no-data, and no claim is judged', async () => {
  emptyCache();
  const result = await reproduce();
  expect(new Set(result.rows.map(({ dataset }) => dataset)).size).toBe(18);
  expect(new Set(result.rows.map(({ dataset, figure }) => `${dataset} ${figure}`)).size).toBe(
    result.rows.length,
  );
  expect(new Set(result.claims.map(({ verdict }) => verdict))).toEqual(new Set(['not-checkable']));
  for (const { paper, claim } of result.rows)
    expect(result.claims).toContainEqual(expect.objectContaining({ paper, id: claim }));
  expect(new Set(result.rows.map(({ status, measured }) => `${status} ${measured}`))).toEqual(
    new Set(['no-data null']),
  );
  expect(formatReproduction(result)).toContain('no-data');
  await expect(reproduce('ciao', { paper: 2 })).rejects.toThrow('no published figures for "ciao"');
});

test("other ratings under a set's name are measured, and differ", async () => {
  const folder = join(emptyCache(), 'amazon-digital-music');
  const set = syntheticSet('ciao', { factor: 0.1 });
  mkdirSync(folder);
  const lines = [...set.rows()].map(
    ({ user, item, rating }) => `${user},${item},${rating},1365029107\n`,
  );
  writeFileSync(join(folder, 'ratings.csv'), lines.join(''));

  const result = await reproduce('amazon-digital-music', { seed: 3 });
  const rowOf = (name) => result.rows.find(({ figure }) => figure === name);
  const { results } = await sweep(set, {
    similarity: 'scs',
    formula: 'mc',
    k: 350,
    split: 'hide-one',
    seed: 3,
  });
  expect(rowOf('MAE at K = 350')).toMatchObject({
    published: 0.719,
    measured: expect.closeTo(results[0].mae, 9),
  });
  const isTiming = ({ figure }) => figure.includes('time');
  expect(result.rows.some(isTiming)).toBe(false);
  expect(result.asides.find(isTiming)).toMatchObject({ measured: expect.any(Number) });
  expect(rowOf('users')).toMatchObject({ published: 5500, measured: 225, status: 'differs' });
  const text = formatReproduction(result);
  expect(text).toMatch(
    /^Of 14 claims.*Does not hold +The sets have the sizes.*users: 225 against\s+5,500/s,
  );
  expect(text).toMatch(/^users +differs +5,500 +225/m);
  expect(await report(result, { format: 'md' })).toContain(
    '- **Does not hold.** The sets have the sizes',
  );
  expect(await report(result, { format: 'csv' })).toMatch(
    /^1,amazon-digital-music,users,.*5500,225/m,
  );
});

describe('on the real sets', () => {
  function real(names) {
    vi.unstubAllEnvs();
    return reproduce(names);
  }

  test.runIf(hasSets('amazon-digital-music'))(
    "on Digital Music, hide-one gives paper 1's neighbour counts, but its errors are beyond chance",
    async () => {
      const { rows, claims } = await real('amazon-digital-music');
      const verdicts = Object.fromEntries(claims.map(({ id, verdict }) => [id, verdict]));
      expect(verdicts).toMatchObject({
        memory: 'holds',
        'five-fold': 'does-not-hold',
        accuracy: 'does-not-hold',
      });
      const { published, measured, trivial } = rows.find(({ figure }) => figure.startsWith('MAE'));
      expect(Math.abs(measured - published)).toBeLessThan(0.04);
      expect(Math.abs(trivial.value - published)).toBeLessThan(Math.abs(measured - published));
    },
  );

  test.runIf(hasSets('ml-100k'))(
    "paper 2's tables match but for Table 1's first half, and its pair count is of 50 co-items",
    async () => {
      const { rows, asides } = await real('ml-100k:ua');
      const statusesOf = (pattern) =>
        rows.filter(({ figure }) => pattern.test(figure)).map(({ status }) => status);
      expect(statusesOf(/^Table (2|1, after)/)).toEqual(Array(36).fill('match'));
      expect(statusesOf(/^Table 1, before/)).toContain('differs');
      expect(statusesOf(/^user pairs/)).toEqual(['differs']);
      expect(asides).toMatchObject([{ published: 411_096, measured: 411_096 }]);
    },
  );
});
