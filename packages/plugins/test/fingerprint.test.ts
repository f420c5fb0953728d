import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { fingerprintOf } from '../src/fingerprint.ts';

const folder = mkdtempSync(join(tmpdir(), 'sparsecf-code-'));

function fingerprint(text, inner = '1') {
  for (const name of ['inner.js', 'data.json']) writeFileSync(join(folder, name), inner);
  writeFileSync(join(folder, 'outer.js'), text);
  return fingerprintOf(join(folder, 'outer.js'));
}

test.each([
  ["import { a } from /* why */ './inner.js';", true],
  ["export * from './inner.js';", true],
  ["import data from './data.json' with { type: 'json' };", true],
  ['await import(`./inner.js`);', true],
  ["const a = require('./inner');", true],
  ["// import './inner.js'; process", false],
  ["const text = \"from './inner.js'\", all = Array.from('ab').process;", false],
])('%s has no loophole, and follows its import: %s', async (text, follows) => {
  const [before, after] = [await fingerprint(text), await fingerprint(text, '2')];
  expect([before.loophole, before.hash !== after.hash]).toEqual([undefined, follows]);
});

test.each([
  ["import { readFileSync } from 'node:fs';", 'node:fs'],
  ["const weights = require('weights');", 'weights'],
  ["await import('./' + name);", 'import()'],
  ['const shrink = process.env.SHRINK;', 'process'],
  ['const age = Date.now() - time;', 'Date'],
  ['const shrink = setByTheProgram;', 'setByTheProgram'],
  ["import './inner.js';", 'fetch'],
])('%s may read more, through %s', async (text, loophole) => {
  vi.stubGlobal('setByTheProgram', 1);
  expect(await fingerprint(text, 'fetch(address)')).toMatchObject({ loophole });
});
