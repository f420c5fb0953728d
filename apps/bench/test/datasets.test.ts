import { expect, test } from 'vitest';
import { refusalOf, workspace } from './workspace.ts';

const { sparsecf, read } = workspace({});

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
  ['datasets generate netflix', 'there are ciao'],
  ['datasets generate ciao --factor 0', '--factor'],
  ['inspect synthetic:ciao:seed', 'seed'],
  ['inspect synthetic:ciao:size=2', 'size'],
])('%s is refused', (line, cause) => {
  expect(refusalOf(sparsecf(line))).toContain(cause);
});
