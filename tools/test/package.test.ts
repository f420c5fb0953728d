import { execFile, spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';

const MINUTES = 60_000;
const root = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'sparsecf-package-'));
const tsc = join(root, 'tools/node_modules/.bin/tsc');
const triesSlow = process.env.SLOW_TESTS && spawnSync('git', ['--version']).status === 0;

// A user's shell has none of the variables that npm, pnpm and turbo give to this test.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_registry)|pnpm_|turbo_|init_cwd|node_path|vitest)/i.test(name),
  ),
);

async function run(cwd, command, ...args) {
  const options = { cwd, env, maxBuffer: 2 ** 26, shell: process.platform === 'win32' };
  return (await promisify(execFile)(command, args, options)).stdout;
}

/** Packs the build that is there. */
async function tarball() {
  const built = join(scratch, 'built');
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  for (const name of manifest.files)
    cpSync(join(root, name), join(built, name), { recursive: true });
  writeFileSync(join(built, 'package.json'), JSON.stringify(manifest));
  await run(scratch, 'npm', 'pack', built);
  return join(scratch, `${manifest.name}-${manifest.version}.tgz`);
}

function cleanCopy(name) {
  const source = join(scratch, name);
  const generated = ['.git', '.turbo', 'dist', 'node_modules'];
  cpSync(root, source, { recursive: true, filter: (path) => !generated.includes(basename(path)) });
  return source;
}

/** The README's way, on the npm that runs no install scripts. It builds from nothing. */
async function npm12Pack() {
  const source = cleanCopy('clone');
  const name = await run(source, 'npm', 'exec', '--yes', '--', 'npm@12', 'pack', source);
  return join(source, name.trim().split('\n').at(-1));
}

async function gitUrl() {
  const source = cleanCopy('source');
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  await run(source, 'git', 'init');
  await run(source, 'git', 'add', '.');
  await run(source, 'git', ...author, '-c', 'commit.gpgsign=false', 'commit', '-m', 'snapshot');
  return `git+${pathToFileURL(source)}`;
}

const program = `
import { demoSet, fit, type Model, parallelEngine, type Result, sweep } from 'sparsecf';

const engine = parallelEngine({ threads: 2, fastPaths: { threadsFrom: 0 } });
const { recommended } = await sweep(demoSet, { similarity: 'cosine', k: [10, 'all'], engine });
const best: Result | null = recommended;

// The set is large enough for the fit to start its threads.
const model: Model = await fit(demoSet, { threads: 2 });
console.log(best?.setting.k, model.recommend('nobody', { top: 3 }).items.length);

export function misuse() {
  // @ts-expect-error There is no such scope.
  return sweep(demoSet, { scope: 'local' });
}
`;

for (const origin of [tarball, npm12Pack, gitUrl]) {
  describe.skipIf(origin !== tarball && !triesSlow)(`installed from a ${origin.name}`, () => {
    const project = join(scratch, origin.name);
    const bin = join(project, 'node_modules/.bin/sparsecf');
    const command = (...args) => run(project, bin, ...args);
    const sparsecf = async (...args) => JSON.parse(await command(...args, '--json'));

    beforeAll(async () => {
      mkdirSync(project);
      writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
      // From version 12, npm installs from git only where a project allows it.
      if (origin === gitUrl) writeFileSync(join(project, '.npmrc'), 'allow-git=root');
      await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', await origin());
    }, 4 * MINUTES);

    test('the command works', { timeout: MINUTES }, async () => {
      writeFileSync(join(project, 'ratings.csv'), 'ann,a,5\nann,b,3\nbob,a,4\n');
      expect(await sparsecf('inspect', 'ratings.csv')).toMatchObject({
        users: 2,
        items: 2,
        ratings: 3,
        meanRating: 4,
      });
    });

    if (origin !== tarball) return;

    test('a typed program compiles, and runs on worker threads', { timeout: MINUTES }, async () => {
      const types = readFileSync(join(project, 'node_modules/sparsecf/dist/index.d.ts'), 'utf8');
      expect(types).not.toMatch(/^import (?!.*'node:)/m);
      writeFileSync(join(project, 'main.ts'), program);
      await run(project, tsc, '--strict', '--module', 'nodenext', '--target', 'es2023', 'main.ts');
      expect(await run(project, process.execPath, 'main.js')).toBe('all 3\n');
    });

    test('a model is fitted on threads, saved and asked', { timeout: MINUTES }, async () => {
      await sparsecf('fit', 'synthetic:ciao', '--threads', '2', '--out', 'shop.model');
      const lists = await sparsecf('recommend', 'shop.model', '--all', '--top', '1');
      expect(lists).toHaveLength(2248);
      expect(lists[0].items).toMatchObject([{ source: 'neighbours' }]);
    });

    test('a report is drawn', { timeout: MINUTES }, async () => {
      await command('sweep', '--k', '10,50', '--report', 'report.html');
      expect(readFileSync(join(project, 'report.html'), 'utf8')).toContain('<svg');
    });

    describe.concurrent('the examples that it ships', { timeout: 4 * MINUTES }, () => {
      const plugins = [
        'dice',
        'jaccard-pearson',
        'well-known',
        'set-engine',
        'item-knn-engine',
        'slowed-engine',
      ].map((name) => `${name}.js`);
      const forms = ['time-decay', 'idf', 'trusted', 'coverage', 'median'];
      const formFlags = forms.flatMap((name) => ['--plugin', `${name}.js`]);
      const installed = join(project, 'node_modules/sparsecf');
      beforeAll(() => cpSync(join(installed, 'docs/examples'), project, { recursive: true }));

      // The docs' examples and the tests of wrong engines verify the others.
      test('pass verify', async () => {
        const flags = plugins.slice(1, 3).flatMap((file) => ['--plugin', file]);
        const { verdicts } = await sparsecf('verify', '--task', 'rating', ...flags);
        expect(verdicts.map(({ name, passed }) => passed && name)).toEqual([
          'jaccard-pearson',
          'well-known',
        ]);
      });

      test('pass verify with lists of candidates and of votes, on threads too', async () => {
        const { verdicts } = await sparsecf('verify', ...formFlags.slice(-4));
        expect(verdicts.map(({ name, passed }) => passed && name)).toEqual(forms.slice(-2));
        expect(verdicts.flatMap(({ notRun }) => notRun)).toEqual([]);
      });

      test('give what was worked by hand', async () => {
        // The sums are in packages/api/test/plugin-forms.test.ts. Bob gave t a 1, Dee a 3 and Cy a 5.
        const profiles = {
          ann: 'a,4,1 b,4,1 c,4,1',
          bob: 'a,4,3 b,4,3 t,1,1',
          cy: 'a,4,1 b,4,2 t,5,1 z,4,1',
          dee: 'c,4,1 t,3,1 x,4,1 y,4,1',
          eve: 'a,4,2 b,4,2 w,4,1',
        };
        const lines = Object.entries(profiles).flatMap(([user, profile]) =>
          profile.split(' ').map((row) => `${user},${row.replace(/\d$/, '202$&-01-01')}`),
        );
        writeFileSync(join(project, 'train.csv'), ['user,item,rating,date', ...lines].join('\n'));
        writeFileSync(join(project, 'test.csv'), 'user,item,rating\nann,t,1');
        async function predicted(flags) {
          const all = `sweep train.csv --test test.csv ${flags}`.split(' ');
          return (await sparsecf(...all, ...formFlags)).results.map(({ mae }) => 1 + mae);
        }
        const selectors = '--selector similarity,idf,trusted,coverage';
        expect(await predicted(`--similarity jaccard ${selectors} --formula wa --k 1`)).toEqual(
          [1, 3, 5, 5].map((rating) => expect.closeTo(rating, 12)),
        );
        // Jaccard's order of voters is Bob, Cy, Dee. Time's is Cy, Dee, Bob, and Cy has over half the weight.
        expect(await predicted('--similarity jaccard,time-decay --formula median --k all')).toEqual(
          [3, 5],
        );
      });

      test('pass verify as a command', async () => {
        const setting = '--task ranking --similarity asymmetric-cosine --basis item --k 2'.split(
          ' ',
        );
        const { verdicts } = await sparsecf(
          'verify',
          '--command',
          'node engine-command.js',
          ...setting,
        );
        expect(verdicts).toMatchObject([{ name: 'node engine-command.js', passed: true }]);
      });

      test('agree with the reference in compare', async () => {
        const flags = ['--config', 'compare.json', '--repeats', '1'];
        const { runs } = await sparsecf('compare', ...flags);
        expect(runs.map(({ status }) => status)).toEqual(Array(8).fill('ok'));
      });

      test('have the types that they claim', async () => {
        const flags = '--strict --module nodenext --target es2023 --allowJs --checkJs --noEmit';
        expect(
          await run(
            project,
            tsc,
            ...flags.split(' '),
            ...plugins,
            ...forms.map((name) => `${name}.js`),
          ),
        ).toBe('');
      });

      test('use only what the published schema has', () => {
        const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
        const { properties } = read(join(installed, 'dist/compare.schema.json'));
        const used = Object.keys(read(join(project, 'compare.json')));
        expect(Object.keys(properties)).toEqual(expect.arrayContaining(used));
      });

      test("run the suite in the user's own vitest", async () => {
        symlinkSync(
          realpathSync(join(root, 'tools/node_modules/vitest')),
          join(project, 'node_modules/vitest'),
          'junction',
        );
        await run(
          project,
          process.execPath,
          'node_modules/vitest/vitest.mjs',
          'run',
          '--reporter=json',
          '--outputFile=vitest.json',
        );
        const report = readFileSync(join(project, 'vitest.json'), 'utf8');
        expect(JSON.parse(report)).toMatchObject({ success: true, numPendingTests: 0 });
        expect(report).toContain('predictions on random ratings');
      });
    });
  });
}
