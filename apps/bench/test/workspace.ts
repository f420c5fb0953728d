import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = new URL('../../../', import.meta.url);

export const cli = fileURLToPath(new URL('dist/cli.js', root));
export const setEngine = readFileSync(new URL('docs/examples/set-engine.js', root), 'utf8');

/** A temporary folder with these files, and the built command to run in it. */
export function workspace(files) {
  const cwd = mkdtempSync(join(tmpdir(), 'sparsecf-'));
  function write(name, text) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), typeof text === 'string' ? text : JSON.stringify(text));
  }
  for (const [name, text] of Object.entries(files)) write(name, text);

  return {
    cwd,
    write,
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    sparsecf: (line, ...more) =>
      spawnSync(process.execPath, [cli, ...line.split(' '), ...more], {
        cwd,
        env: { ...process.env, SPARSECF_DATA: join(cwd, 'cache') },
        encoding: 'utf8',
        maxBuffer: 2 ** 26,
      }),
  };
}

/** What a refusal must look like: status 2, no output, and one line at the end that has the cause. */
export function refusalOf({ status, stdout, stderr }) {
  const line = stderr.trim().split('\n').at(-1);
  return status === 2 && stdout === '' && line.startsWith('sparsecf: ') ? line : { status, stderr };
}
