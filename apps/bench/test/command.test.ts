import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const cli = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'sparsecf-command-'));

const TRAINING = 'user,item,rating\nann,a,5\nann,b,3\n007,a,4\n007,t,2\n';
writeFileSync(join(cwd, 'train.csv'), TRAINING);
writeFileSync(join(cwd, 'test.csv'), 'user,item,rating\nann,t,1\nann,u,4\n');

const sparsecf = (line, input?) =>
  spawnSync(process.execPath, [cli, ...line.split(' ')], { cwd, input, encoding: 'utf8' });

test('a bare sweep fits one screen, and says that its ratings are synthetic', () => {
  const { status, stdout } = sparsecf('sweep');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /synthetic.*136 settings.*sparsecf fit DATA.*setting: --similarity.*bias baseline/s,
  );
  expect(stdout.split('\n').length).toBeLessThanOrEqual(30);
});

test('--json prints one document, which --out also saves', () => {
  const { stdout } = sparsecf(
    'sweep train.csv --test test.csv --similarity cs --formula wa,mc --k 1 --json --out result.json',
  );
  expect(readFileSync(join(cwd, 'result.json'), 'utf8')).toBe(stdout);
  expect(JSON.parse(stdout)).toMatchObject({
    formatVersion: 1,
    version: sparsecf('--version').stdout.trim(),
    machine: { node: process.versions.node },
    dataset: { users: 2, items: 3, ratings: 4, scale: { min: 1, max: 5 } },
    results: [
      { setting: { formula: 'weighted-average', k: 1 }, coverage: 0.5, mae: 1, neighbours: 2 },
      { setting: { formula: 'mean-centered', k: 1 }, coverage: 0.5, mae: 2, folds: [{ mae: 2 }] },
    ],
    recommended: { setting: { formula: 'weighted-average' } },
  });
});

test('ids stay text, standard input is read, and a value may start with a minus', () => {
  const { stdout } = sparsecf(
    'neighbours - --user 007 --similarity js --scale -9..9 --json',
    TRAINING,
  );
  expect(JSON.parse(stdout)).toEqual([{ id: 'ann', similarity: 1 / 3, coItems: 1 }]);
});

test.each([
  ['sweep train.csv --k 0', '--k'],
  ['sweep train.csv --k', 'k'],
  ['sweep train.csv --similarity cosin', 'choose from jaccard'],
  ['sweep train.csv --threads 0', '--threads'],
  ['sweep train.csv --engine quick', 'choose from naive, parallel'],
  ['sweep train.csv --colour', 'colour'],
  ['sweep train.csv test.csv', 'test.csv'],
  ['sweep train.csv', 'there are only 4'],
  ['sweep train.csv --split temporal', 'time'],
  ['sweep train.csv --out train.csv', 'input'],
  ['sweep absent.csv', 'absent.csv'],
  ['neighbours train.csv', '--user'],
  ['swep train.csv', 'sweep'],
])('%s ends in one line with status 2', (line, cause) => {
  const { status, stdout, stderr } = sparsecf(line);
  const errors = stderr
    .trim()
    .split('\n')
    .filter((one) => !one.startsWith('train.csv: '));
  expect(errors).toEqual([expect.stringMatching(/^sparsecf: /)]);
  expect(errors[0]).toContain(cause);
  expect([status, stdout]).toEqual([2, '']);
});

test('long work shows the time left, and Ctrl-C ends it', async () => {
  const line = 'sweep synthetic:ciao:factor=0.2 --engine naive --folds 1000';
  const child = spawn(process.execPath, [cli, ...line.split(' ')]);
  for await (const chunk of child.stderr.iterator({ destroyOnReturn: false })) {
    if (/evaluating .* left/.test(chunk)) break;
  }
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
});

test('a closed pipe ends it quietly', async () => {
  const child = spawn(process.execPath, [cli, 'sweep', '--k', '10', '--json']);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect(stderr.join('')).not.toMatch(/EPIPE|sparsecf:/);
  expect(status).toBe(0);
});
