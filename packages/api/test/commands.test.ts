import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compare, formatComparison, regress, report, verify } from '../../../dist/index.js';

const folder = mkdtempSync(join(tmpdir(), 'sparsecf-commands-'));
cpSync(new URL('../../../docs/examples', import.meta.url), folder, { recursive: true });
function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
file('package.json', '{ "type": "module" }');
const example = `node "${join(folder, 'engine-command.js')}"`;
const JOB = `import fs from 'node:fs'; const job = JSON.parse(fs.readFileSync(process.argv[2]));`;
const script = (name, code) => `${name}=node "${file(`${name}.js`, JOB + code)}"`;
const writing = (text) => `fs.writeFileSync(job.out, ${JSON.stringify(text)});`;

// Ann is user 0, and t is item 1. Bob votes 2 for it, and her list by items is x, t, since only x is liked.
const train = file('train.csv', 'ann,a,5\nbob,a,4\nbob,t,2\nbob,x,5\n');
const TINY = { test: file('test.csv', 'ann,t,5\n'), k: 2, repeats: 1 };
const RATING = { ...TINY, similarity: 'jaccard', formula: 'wa' };
const RANKING = { ...TINY, task: 'ranking', similarity: 'asymmetric-cosine', basis: 'item' };
const rowsOf = ({ runs }) => runs.map(({ status, reason = '' }) => `${status} ${reason}`);

test('a command that lists is held against the reference, and its result can be judged', async () => {
  const command = [`right=${example}`, script('other', writing('user,item,rank\n0,1,1\n0,2,2\n'))];
  const result = await compare(train, { ...RANKING, command });
  expect(rowsOf(result)).toEqual([
    'ok ',
    'ok ',
    expect.stringMatching(
      /^disagrees with parallel.*list of user ann has item t in place 1, not item x$/,
    ),
  ]);
  expect(result.runs[1].results[0]).toMatchObject({ neighbours: null, lists: [{ recall: 1 }] });
  expect(formatComparison(result)).toContain('right agrees');
  expect(await report(result, { format: 'md' })).toContain('right');
  // So nothing that reads a result could run it.
  expect(JSON.stringify(result)).not.toContain('engine-command');

  const agreeing = { ...result, runs: result.runs.slice(0, 2) };
  expect((await regress(agreeing, agreeing)).passed).toBe(true);
});

test('each command that goes wrong gets its row', async () => {
  const command = [
    `right=${example}`,
    script('off', writing('0,1,2.5\n')),
    script('declines', 'console.error("not today"); process.exit(77);'),
    script('throws', 'throw new Error("no")'),
    script('silent', ''),
    script('empty', writing('user,item,prediction\n')),
    script('stray', writing('0,0,3\n')),
  ];
  expect(rowsOf(await compare(train, { ...RATING, engine: 'right', command }))).toEqual([
    'ok ',
    expect.stringMatching(/^disagrees with right.*for user ann and item t it predicts 2.5, not 2$/),
    'unsupported not today',
    'crashed ended with exit status 1: Error: no',
    expect.stringContaining('crashed it wrote no file'),
    'crashed it wrote no row for user number 0 and item number 1',
    expect.stringMatching(/^crashed .*no test rating/),
  ]);
});

const onLinux = test.runIf(process.platform === 'linux');

onLinux("time and memory are the command's own, with what it starts", async () => {
  const hold = 'const kept = Buffer.alloc(2e8, 1); setTimeout(() => kept, 300)';
  const child = `(await import('node:child_process')).execFileSync('node', ['-e', '${hold}']);`;
  const answer = writing('0,1,2\n');
  const command = [script('large', child + answer), script('small', answer)];
  const { runs } = await compare(train, { ...RATING, engine: 'large', command });
  const [large, small] = runs.map(({ peakMemoryBytes }) => peakMemoryBytes[0]);
  expect(large - small).toBeGreaterThan(2e8);
  expect(runs[0].seconds[0]).toBeGreaterThan(0.3);

  const limited = { ...RATING, engine: 'large', command: command[0], memoryLimit: 150 };
  expect(rowsOf(await compare(train, limited))).toEqual([
    'out-of-memory passed the limit of 150 MB',
  ]);
});

onLinux('at the time limit, all that a command started is ended', async () => {
  const pidFile = join(folder, 'pid');
  const command = `waits=sleep 60 & echo $! > "${pidFile}"; wait; true`;
  const result = await compare(train, { ...RATING, engine: 'waits', command, timeLimit: 1 });
  expect(rowsOf(result)).toEqual(['timeout passed the limit of 1 s']);
  const status = `/proc/${Number(readFileSync(pidFile, 'utf8'))}/status`;
  // It is gone, or dead and not yet collected.
  const stateOf = () => execFileSync('sh', ['-c', `grep State ${status} 2>&1 || true`]).toString();
  await expect.poll(stateOf).not.toContain('sleeping');
});

test("a config's command runs in its folder", async () => {
  const stored = {
    ...RATING,
    data: ['train.csv'],
    engine: 'mine',
    command: 'mine=node engine-command.js',
  };
  expect(rowsOf(await compare([], { config: file('bench.json', JSON.stringify(stored)) }))).toEqual(
    ['ok '],
  );
});

test.each([
  [{ command: example }, 'give --similarity'],
  [
    { command: 'node absent.js', similarity: 'jaccard' },
    'on a few ratings: ended with exit status 1',
  ],
  [{ command: `naive=${example}`, similarity: 'jaccard' }, 'the name naive is taken'],
  [{ similarity: 'jaccard' }, '--similarity goes with --command'],
])('verify refuses %j', async (options, cause) => {
  await expect(verify(options)).rejects.toThrow(cause);
});

test('a command that declines all that is named does not pass', async () => {
  const options = { command: example, similarity: 'cosine', formula: 'wa', k: 1 };
  const [{ passed, notRun }] = (await verify(options)).verdicts;
  expect([passed, notRun[0].reason]).toEqual([
    false,
    expect.stringContaining('only global jaccard'),
  ]);
});
