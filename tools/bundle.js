// Bundles the private packages into the one published package. Its dependencies stay outside.
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };

const root = new URL('..', import.meta.url);

/** @type {import('esbuild').BuildOptions} */
const options = {
  absWorkingDir: fileURLToPath(root),
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  external: Object.keys(manifest.dependencies),
};

rmSync(new URL('dist', root), { recursive: true, force: true });
await Promise.all([
  build({
    ...options,
    entryPoints: { cli: 'apps/bench/src/main.ts', index: 'packages/api/src/index.ts' },
    splitting: true,
  }),
  // On its own, so that starting a thread loads no more than the kernel.
  build({ ...options, entryPoints: { worker: 'packages/api/src/worker.ts' } }),
]);
