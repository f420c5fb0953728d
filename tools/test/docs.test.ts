import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { exampleFiles } from './example-files.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'sparsecf-docs-'));

// The examples run against what the package ships, and nothing else of the repository.
const shipped = join(scratch, 'package');
const { files } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
for (const name of [...files, 'package.json']) {
  cpSync(join(root, name), join(shipped, name), { recursive: true });
}
symlinkSync(join(root, 'node_modules'), join(shipped, 'node_modules'), 'junction');

const FENCE = /^```(\w*)(?: file=(\S+))?\n(.*?)^```$/gms;
const LEFT_OUT = /^#.*not run in CI|npm run bench/i;
/** A block that lacks its mark must fail before it reaches the network. */
const REACHES_OUT = /datasets fetch|fetchDataset|redis|\bnp[mx] /i;
const COMMIT =
  'git add . && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -m files';

const pages = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);
const read = (page) => readFileSync(join(root, page), 'utf8');
const proseOf = (page) => read(page).replace(FENCE, '');

function examplesIn(page) {
  return [...read(page).matchAll(FENCE)]
    .map(([, language, file, code]) => ({ language, file, code }))
    .filter(
      ({ language, file, code }) => (file || /^(sh|js)$/.test(language)) && !LEFT_OUT.test(code),
    );
}

/** As GitHub makes them from the headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** A user's repository that has this build installed. Gives what runs an example in it. */
async function newProject() {
  const cwd = mkdtempSync(join(scratch, 'project-'));
  const bin = join(cwd, 'node_modules/.bin');
  const PATH = [bin, dirname(process.execPath), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, SPARSECF_DATA: join(cwd, 'cache') };
  const shell = (code) =>
    promisify(execFile)('bash', ['-euo', 'pipefail', '-c', code], { cwd, env });
  const write = (name, text) => writeFileSync(join(cwd, name), text);

  mkdirSync(bin, { recursive: true });
  symlinkSync(shipped, join(cwd, 'node_modules/sparsecf'));
  symlinkSync(join(shipped, 'dist/cli.js'), join(bin, 'sparsecf'));
  cpSync(join(root, 'docs/examples'), cwd, { recursive: true });
  for (const [name, text] of Object.entries(exampleFiles)) write(name, text);
  write('package.json', '{ "type": "module" }');
  write('.gitignore', 'node_modules');
  await shell(`git init --initial-branch main && ${COMMIT}`);

  return ({ language, file, code }) => {
    if (language === 'sh') return shell(code);
    write(file ?? 'example.js', code);
    return shell(file ? COMMIT : 'node example.js');
  };
}

describe.concurrent.each(pages)('%s', (page) => {
  test('its links lead somewhere', () => {
    const links = [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
    const broken = links.filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  const examples = examplesIn(page);
  if (examples.length === 0) return;
  test('its examples run', async ({ skip }) => {
    skip(process.platform === 'win32', 'the examples are written for bash');
    const run = await newProject();
    for (const example of examples) {
      expect(example.code).not.toMatch(REACHES_OUT);
      const failure = await run(example).then(
        () => '',
        ({ message, stdout }) => message + stdout,
      );
      expect(failure, example.code).toBe('');
    }
  });
});

test('the README leads to every page', () => {
  expect(
    pages.filter((page) => page !== 'README.md' && !read('README.md').includes(`(${page}`)),
  ).toEqual([]);
});
