import { mkdtempSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { predictionsCsv, readPredictions } from '../src/index.ts';

test('ids that a spreadsheet would run are written as text, and read back as they were', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'sparsecf-predictions-'));
  const path = join(folder, 'predictions.csv');
  const users = ['=A1', "'=A1", '@ann', '-5', "'-5", "'bob"];
  const rows = users.map((user) => ({ user, item: '+x', value: -1, fold: 0 }));
  await writeFile(path, predictionsCsv([rows], { task: 'rating', folds: [{}] }));

  const lines = readFileSync(path, 'utf8').trim().split('\n').slice(1);
  expect(lines.slice(0, 4)).toEqual(["'=A1,'+x,-1", "''=A1,'+x,-1", "'@ann,'+x,-1", "-5,'+x,-1"]);
  const read = [];
  await readPredictions(path, { task: 'rating' }, {}, (row) => void read.push(row));
  expect(read).toEqual(rows.map(({ fold, ...row }) => row));
});
