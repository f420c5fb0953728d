import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '@sparsecf/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { prepareOutput } from '../src/index.ts';
import { file, folder } from './support.ts';

test('nothing shows until all is written', async () => {
  const path = file('old');
  async function* pieces() {
    yield 'new ';
    expect(readFileSync(path, 'utf8')).toBe('old');
    yield 'text';
  }
  await (await prepareOutput(path, [])).write(pieces());
  expect(readFileSync(path, 'utf8')).toBe('new text');
});

test('a failure leaves the folder as it was', async () => {
  const path = file('old');
  const before = readdirSync(folder);
  function* pieces() {
    yield 'half';
    throw new Error('no more');
  }
  await expect((await prepareOutput(path, [])).write(pieces())).rejects.toThrow('no more');
  expect(readFileSync(path, 'utf8')).toBe('old');
  expect(readdirSync(folder)).toEqual(before);
});

test('an input is refused under any of its names', async () => {
  const input = file('ratings');
  symlinkSync(input, `${input}-symbolic`);
  linkSync(input, `${input}-hard`);
  for (const path of [input, `${input}-symbolic`, `${input}-hard`]) {
    await expect(prepareOutput(path, ['-', 'gone.csv', input])).rejects.toThrow('it is an input');
  }
});

test('two outputs may not be one new file', async () => {
  const refused = prepareOutput(join(folder, 'new.csv'), [`${folder}/./new.csv`]);
  await expect(refused).rejects.toThrow('another output');
});

test('nor may they meet through a link to a folder, or to a file that is not there yet', async () => {
  symlinkSync(folder, join(folder, 'again'));
  symlinkSync('later.csv', join(folder, 'pointer'));
  for (const other of [join(folder, 'again', 'later.csv'), join(folder, 'pointer')]) {
    const path = join(folder, 'later.csv');
    await expect(prepareOutput(path, [other])).rejects.toThrow('another output');
    await expect(prepareOutput(other, [path])).rejects.toThrow('another output');
  }
});

test('an input that is given by its catalogue name, folder or URL is refused too', async () => {
  vi.stubEnv('SPARSECF_DATA', folder);
  onTestFinished(() => vi.unstubAllEnvs());
  const set = join(folder, 'ml-latest-small');
  const path = join(set, 'ratings.csv');
  mkdirSync(set);
  writeFileSync(path, '');
  for (const input of ['ml-latest-small', set, pathToFileURL(path).href]) {
    await expect(prepareOutput(path, [input])).rejects.toThrow('it is an input');
  }
});

test('a replaced file keeps its mode', async ({ skip }) => {
  skip(process.platform === 'win32', 'Windows has no modes');
  const path = file('old');
  chmodSync(path, 0o660);
  await (await prepareOutput(path, [])).write('new');
  expect(statSync(path).mode & 0o777).toBe(0o660);
});

test('a path that cannot be written is refused at once', async () => {
  for (const path of ['', folder, join(folder, 'missing', 'out'), join(file(''), 'out')]) {
    await expect(prepareOutput(path, [])).rejects.toThrow(InputError);
  }
});

test('a link is followed, not replaced', async () => {
  const target = file('old');
  symlinkSync(target, `${target}-link`);
  await (await prepareOutput(`${target}-link`, [])).write('new');
  expect(readFileSync(target, 'utf8')).toBe('new');
});

test('a pipe is written to, not replaced', async ({ skip }) => {
  skip(process.platform === 'win32', 'Windows has no mkfifo');
  const path = join(folder, 'pipe');
  execFileSync('mkfifo', [path]);
  const output = await prepareOutput(path, []);
  const [received] = await Promise.all([readFile(path, 'utf8'), output.write('text')]);
  expect(received).toBe('text');
  // After `statSync` of a pipe, Node's next import follows no link, and so finds no package.
  expect((await stat(path)).isFIFO()).toBe(true);
});
