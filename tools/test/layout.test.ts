import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

function checkLayoutWith(path, text) {
  const root = mkdtempSync(join(tmpdir(), 'sparsecf-layout-'));
  const files = {
    'package.json': '{ "dependencies": { "zod": "^4.0.0" } }',
    'pnpm-workspace.yaml': 'catalog:\n  zod: ^4.0.0\n',
    'apps/bench/src/main.ts': "import '@sparsecf/api';",
    'packages/data/src/index.ts':
      "import '@sparsecf/core';\nimport 'zod';\nimport './b.ts';\nexport type Row = 1;",
    'packages/data/src/b.ts': "import './c.ts';",
    'packages/data/src/c.ts': '',
    [path]: text,
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return spawnSync(
    process.execPath,
    [fileURLToPath(new URL('../layout.js', import.meta.url)), root],
    { encoding: 'utf8' },
  );
}

test('passes imports that follow the layout', () => {
  const text = "export type { Row } from './index.ts';\n/*\nimport type { A } from 'left-pad';\n*/";
  expect(checkLayoutWith('packages/data/src/a.ts', text).status).toBe(0);
});

test.each([
  ['packages/engine-parallel/src/a.ts', "import '@sparsecf/engine-naive';", 'against the layout'],
  ['apps/bench/src/a.ts', "import type { K } from '@sparsecf/core';", 'against the layout'],
  ['packages/data/src/a.ts', "await import('../../api/src/index.ts');", 'leaves its package'],
  ['packages/core/src/a.ts', "import 'node:fs';", 'a browser has no Node module'],
  ['packages/data/src/a.ts', "import 'left-pad';", 'not a dependency'],
  ['packages/data/src/a.ts', "export * from 'left-pad';", 'not a dependency'],
  ['packages/data/src/a.ts', "type A = import('left-pad').A;", 'not a dependency'],
  ['packages/data/src/c.ts', "import type { Row } from './index.ts';", 'an import circle'],
  ['packages/core/src/a.ts', 'export interface Row {}', 'the type Row is defined in'],
  ['packages/core/src/a.ts', 'export class Row {}', 'the type Row is defined in'],
  ['packages/extra/src/a.ts', '', 'no place in the layout'],
  ['pnpm-workspace.yaml', 'catalog:\n  zod: ^3.0.0\n', 'the catalog does not'],
])('refuses %s: %s', (path, text, cause) => {
  const { status, stdout } = checkLayoutWith(path, text);
  expect(stdout).toContain(cause);
  expect(status).toBe(1);
});

test('the compiled kernels are those of their source', () => {
  const script = fileURLToPath(new URL('../assemble.js', import.meta.url));
  const { status, stderr } = spawnSync(process.execPath, [script, '--check'], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([0, '']);
});
