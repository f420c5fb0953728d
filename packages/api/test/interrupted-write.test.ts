import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { saveModel } from '../../../dist/index.js';

const library = new URL('../../../dist/index.js', import.meta.url);

test.for([
  ['ends the process and leaves no draft', '', 'SIGINT', []],
  ['is left to a program that listens for it', "process.once('SIGINT', () => {});", null, ['out']],
])('Ctrl-C in the middle of a write %s', ([, listening, ending, files], { skip }) => {
  skip(process.platform === 'win32', 'on Windows, a process cannot catch a signal that it is sent');
  const cwd = mkdtempSync(join(tmpdir(), 'sparsecf-write-'));
  const program = `
    import { saveModel } from '${library}';
    ${listening}
    async function* pieces() {
      yield 'half';
      const listeners = process.listenerCount('SIGINT');
      process.kill(process.pid, 'SIGINT');
      while (process.listenerCount('SIGINT') === listeners) await new Promise(setImmediate);
    }
    await saveModel({ toBytes: pieces }, 'out');`;
  const { signal } = spawnSync(process.execPath, ['--input-type=module', '-e', program], { cwd });
  expect([signal, readdirSync(cwd)]).toEqual([ending, files]);
});

test("the next save removes a killed writer's draft, and not a living one's", async (t) => {
  const cwd = mkdtempSync(join(tmpdir(), 'sparsecf-write-'));
  const program = `
    import { saveModel } from '${library}';
    async function* pieces() {
      yield 'half';
      console.log('writing');
      await new Promise((resolve) => setTimeout(resolve, 60_000));
    }
    await saveModel({ toBytes: pieces }, 'out');`;
  const writer = spawn(process.execPath, ['--input-type=module', '-e', program], { cwd });
  t.onTestFinished(() => {
    writer.kill('SIGKILL');
  });
  const save = () => saveModel({ toBytes: () => 'whole' }, join(cwd, 'out'));
  await once(writer.stdout, 'data');
  await save();
  expect(readdirSync(cwd)).toHaveLength(2);
  writer.kill('SIGKILL');
  await once(writer, 'close');
  await save();
  expect(readdirSync(cwd)).toEqual(['out']);
});
