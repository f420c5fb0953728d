// PYTHON names the interpreter that has the peers.
import { execFileSync, spawnSync } from 'node:child_process';
import { root } from './process.ts';

export const python = process.env.PYTHON ?? 'python3';

/** Says so if it is not. */
export function isInstalled(peer: string): boolean {
  const imports = spawnSync(python, ['-c', `import pyarrow, scipy, ${peer}`]).status === 0;
  if (!imports) console.log(`Missing: ${python} can't import ${peer} with pyarrow and scipy.`);
  return imports;
}

export const driverPath = (name: string) => `${root}benchmarks/peers/${name}.py`;

/** The JSON that a driver prints. */
export function runDriver<Output>(name: string, ...args: string[]): Output {
  return JSON.parse(execFileSync(python, [driverPath(name), ...args], { encoding: 'utf8' }));
}
