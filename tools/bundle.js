// Bundles the private packages into the one published package. Most dependencies stay outside.
import { rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { lazyLibraries, licencesOf, REQUIRE_BANNER } from './inlining.js';

const root = new URL('..', import.meta.url);

/** Properties that a user's minifier can't shorten. None is in a file, an answer or a plug-in's view. */
const INNER_NAMES = `addScaled addToEach byColumn byItem byRow byTarget byUser changed isUnrated
  itemFactors likedFrom linkSums matrix ofLength precedes prepare priorities shelf sources
  targetBiases textOf trends userFactors`.split(/\s+/);

/** @type {import('esbuild').BuildOptions} */
const options = {
  absWorkingDir: fileURLToPath(root),
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node26',
  // Bundling makes each top-level const a var, which V8 reloads in hot loops. This inlines numbers.
  minifySyntax: true,
  // What users install stays outside. The root's `devDependencies` are inlined.
  external: Object.keys(manifest.dependencies),
  banner: { js: REQUIRE_BANNER },
  plugins: [lazyLibraries],
  metafile: true,
};

rmSync(new URL('dist', root), { recursive: true, force: true });
const builds = await Promise.all([
  build({
    ...options,
    entryPoints: { cli: 'apps/bench/src/main.ts', index: 'packages/api/src/index.ts' },
    splitting: true,
  }),
  // Each on its own, so that a thread or a contestant's process loads no more than it needs.
  build({
    ...options,
    entryPoints: {
      worker: 'packages/api/src/worker.ts',
      'fit-worker': 'packages/api/src/recommending/worker.ts',
      watchdog: 'packages/api/src/comparing/watchdog.ts',
    },
  }),
  build({
    ...options,
    entryPoints: { contestant: 'packages/api/src/comparing/contestant.ts' },
    chunkNames: 'contestant-[hash]',
    splitting: true,
  }),
  // Without the banner, so that it runs and bundles anywhere.
  build({
    ...options,
    entryPoints: { serve: 'packages/api/src/serve.ts' },
    banner: {},
    mangleProps: RegExp(`^(${INNER_NAMES.join('|')})$`),
  }),
]);

const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
writeFileSync(new URL('dist/LICENSES.txt', root), licencesOf(fileURLToPath(root), inputs));

const { configJsonSchema } = await import(new URL('dist/index.js', root).href);
const schema = JSON.stringify(configJsonSchema(), null, 2);
writeFileSync(new URL('dist/compare.schema.json', root), `${schema}\n`);
