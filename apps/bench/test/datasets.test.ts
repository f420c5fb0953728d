import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { cli, refusalOf, workspace } from './workspace.ts';

const ratings = (...rows) => rows.map((row) => `${row.join('\t')}\t881250949\n`).join('');
const { sparsecf, read, write, cwd } = workspace({
  'cache/ml-100k/ua.base': ratings([1, 10, 4], [2, 10, 5], [2, 11, 3]),
  'cache/ml-100k/ua.test': ratings([1, 11, 5]),
  'configs/split.json': { data: ['ml-100k:ua'] },
});

test('a fetched set is listed, and its name stands for a file unless a file has that name', async () => {
  const server = createServer((_, response) => response.end('1::0110912::8::1365029107\n'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const from = `http://127.0.0.1:${server.address().port}/`;
  const env = { ...process.env, SPARSECF_DATA: join(cwd, 'cache') };
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [cli, 'datasets', 'fetch', 'movietweetings', '--from', from],
    { env },
  ).finally(() => server.close());
  expect(stdout).toContain('Cite: Dooms');
  expect(sparsecf('datasets list').stdout).toMatch(/^movietweetings .* present$/m);

  const meanRating = () => JSON.parse(sparsecf('inspect movietweetings --json').stdout).meanRating;
  expect(meanRating()).toBe(8);
  write('movietweetings', 'ann,dune,2\n');
  expect(meanRating()).toBe(2);
});

test("a publisher's split is the split of sweep and compare", () => {
  const setting = '--similarity cosine --formula wa --k 1 --json';
  const expected = { results: [{ coverage: 1, mae: 2 }] };
  expect(JSON.parse(sparsecf(`sweep ml-100k:ua ${setting}`).stdout)).toMatchObject(expected);
  const { runs } = JSON.parse(
    sparsecf(`compare --config configs/split.json --repeats 1 ${setting}`).stdout,
  );
  expect(runs).toMatchObject([expected]);
});

test('a generated file holds the set that synthetic:NAME names', () => {
  const line = 'datasets generate ciao --factor 0.1 --seed 7';
  const { stdout, stderr } = sparsecf(line);
  sparsecf(`${line} --out ciao.csv`);
  expect(read('ciao.csv')).toBe(stdout);
  expect(stderr).toContain('synthetic');

  const inspect = (data) => JSON.parse(sparsecf(`inspect ${data} --json`).stdout);
  const { checksum } = inspect('synthetic:ciao:factor=0.1:seed=7');
  expect(inspect('ciao.csv')).toMatchObject({
    checksum,
    synthetic: true,
    users: 225,
    items: 1470,
    ratings: 3600,
  });
});

test.each([
  ['datasets', 'generate'],
  ['datasets fetch netflix', 'there are ciao'],
  ['datasets fetch yahoo-movies', 'signed agreement'],
  ['sweep ciao', 'datasets fetch ciao'],
  ['sweep ml-100k:ua --split kfold', 'has its own test ratings'],
  ['datasets generate netflix', 'there are ciao'],
  ['datasets generate ciao --factor 0', '--factor'],
  ['inspect synthetic:ciao:seed', 'seed'],
  ['inspect synthetic:ciao:size=2', 'size'],
])('%s is refused', (line, cause) => {
  expect(refusalOf(sparsecf(line))).toContain(cause);
});
