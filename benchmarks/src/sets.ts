import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { root } from './process.ts';

export const scratch = mkdtempSync(join(tmpdir(), 'sparsecf-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** A real set in the folder that SPARSECF_DATA names, if it is there. */
export function realSet(file: string): string | undefined {
  const path = resolve(process.env.SPARSECF_DATA ?? '', file);
  return existsSync(path) ? path : undefined;
}

/** A CSV file of synthetic ratings in the shape of a published set. */
export function syntheticFile(name: string, { factor = 1, seed = 1 } = {}): string {
  const path = join(scratch, `${name}-${factor}-${seed}.csv`);
  const flags = ['--factor', `${factor}`, '--seed', `${seed}`, '--out', path];
  if (!existsSync(path)) {
    execFileSync(process.execPath, [`${root}dist/cli.js`, 'datasets', 'generate', name, ...flags], {
      stdio: 'pipe',
    });
  }
  return path;
}
