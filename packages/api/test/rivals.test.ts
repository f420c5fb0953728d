import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  exportSplit,
  formatPredictionCheck,
  formatSweep,
  report,
  sweep,
  verifyPredictions,
} from '../../../dist/index.js';

const folder = mkdtempSync(join(tmpdir(), 'sparsecf-rivals-'));
const read = (path) => readFileSync(path, 'utf8');
let files = 0;
function file(text) {
  const path = join(folder, `${files++}.csv`);
  writeFileSync(path, `${text.replaceAll(' ', '\n')}\n`);
  return path;
}

// Ann's only neighbour is Bob, and Cy's is Dee. Two users like y, and one each x and z.
const train = file('user,item ann,a bob,a bob,x cy,y dee,y dee,z');
const tested = { test: file('user,item ann,y cy,z'), top: 2 };
const SETTING = { similarity: 'jaccard', basis: 'user', k: 1 };
const OUR_LISTS = 'user,item,rank ann,x,1 ann,y,2 cy,z,1 cy,a,2';

async function rivalOf(text, predictionColumns) {
  const notes = [];
  const options = { ...tested, ...SETTING, rival: `mine=${file(text)}`, predictionColumns };
  const { baselines } = await sweep(train, { ...options, onNote: (line) => notes.push(line) });
  return { ...baselines.find(({ name }) => name === 'mine').lists[0], notes: notes.join('\n') };
}

test('a ranking sweep writes the lists of its setting', async () => {
  const predictions = join(folder, 'ours.csv');
  await sweep(train, { ...tested, ...SETTING, predictions });
  expect(read(predictions)).toBe(read(file(OUR_LISTS)));
});

// Ann's hit is first, and Cy's is second.
test.each([
  'user,item,rank ann,y,1 ann,x,2 cy,x,1 cy,z,2',
  'user,item,score cy,z,0.1 ann,x,-3 cy,x,7 ann,y,2 cy,a,0 bob,y,9',
  'user,rank,item,score ann,0,y,1 ann,1,x,2 cy,0,x,1 cy,1,z,2',
  // Equal scores go by popularity, and then by id.
  'user,item,score ann,x,1 ann,y,1 cy,z,1 cy,x,1',
])('the lists %s are scored', async (text) => {
  const ndcg = expect.closeTo((1 + 1 / Math.log2(3)) / 2, 12);
  expect(await rivalOf(text)).toMatchObject({ ndcg, mrr: 0.75, recall: 1 });
});

test('a column of another name must be said to hold ranks or scores', async () => {
  const text = 'uid,iid,pos ann,y,1 ann,x,2';
  const ids = 'user=uid,item=iid';
  // Ann's hit is first by rank and second by score. Cy has no list.
  expect((await rivalOf(text, `${ids},rank=pos`)).mrr).toBe(1 / 2);
  expect((await rivalOf(text, `${ids},score=pos`)).mrr).toBe(0.5 / 2);
  await expect(rivalOf(text, `${ids},rating=pos`)).rejects.toThrow('rank=NAME or score=NAME');
});

test('owned items are left out, a missing list is a miss, and both are said', async () => {
  const { mrr, notes } = await rivalOf('user,item,rank ann,a,1 ann,y,2 ann,x,3');
  expect(mrr).toBe((1 + 0) / 2);
  expect(notes).toMatch(/1 item left out.*\n.*1 scored user with a list that is short or missing/);
});

test.each([
  ['ann,y,1 cy,z,1', 'lists need a header'],
  ['user,item,rank ann,q,1', 'line 2: user "ann" and item "q": the data has no such item'],
  ['user,item,rank ann,y,1 ann,y,2', 'line 3: user "ann" and item "y": the pair comes twice'],
  ['user,item,rank,fold ann,y,1,2', 'the split has no fold 2'],
])('the lists %s are refused', async (text, cause) => {
  await expect(rivalOf(text)).rejects.toThrow(cause);
});

test('predicted ratings are scored, if every test rating has its row', async () => {
  const rated = file('ann,a,5 bob,a,4 bob,t,2 bob,u,3');
  const options = { test: file('ann,t,1 ann,u,4'), ...SETTING, formula: 'wa' };
  const scoring = (text, more?) =>
    sweep(rated, { ...options, rival: `svd=${file(text)}`, ...more });
  expect((await scoring('ann,t,2 ann,u,1')).baselines.at(-1)).toMatchObject({
    name: 'svd',
    mae: (1 + 3) / 2,
    rmse: Math.sqrt((1 + 9) / 2),
  });
  await expect(scoring('ann,t,2')).rejects.toThrow('no row for 1 test rating');
  await expect(scoring('ann,t,2 ann,a,5')).rejects.toThrow('no test rating');
  await expect(scoring('', { rival: 'bias=a.csv' })).rejects.toThrow('the name bias is taken');
  await expect(scoring('', { rival: train, predictions: train })).rejects.toThrow('an input');
});

const SET = 'synthetic:ciao:factor=0.05';

test.each(['rating', 'ranking'])(
  'under %s, answers made on the exported folds tie with the same setting in a sweep',
  async (task) => {
    const options = { task, ...SETTING, k: 20, ...(task === 'rating' && { formula: 'wa' }) };
    const out = join(folder, task);
    for (const [f, fold] of (await exportSplit(SET, { folds: 2, out })).entries()) {
      const predictions = join(out, `answers-${f + 1}.csv`);
      await sweep(fold.train, { ...options, test: fold.test, predictions });
    }
    const whole = join(out, 'whole.csv');
    await sweep(SET, { ...options, folds: 2, predictions: whole });

    const rival = [`each=${join(out, 'answers-{fold}.csv')}`, whole];
    const result = await sweep(SET, { ...options, folds: 2, rival });
    const tie = { [task === 'rating' ? 'maeAll' : 'ndcg']: { value: 0 }, better: null };
    expect(result.detail.againstBaselines.slice(-2)).toMatchObject([
      { name: 'each', ...tie },
      { name: 'whole.csv', ...tie },
    ]);
    expect(formatSweep(result)).toContain('whole.csv');
    await expect(sweep(SET, { ...options, rival: join(out, 'answers-1.csv') })).rejects.toThrow(
      'give a fold column',
    );
  },
);

test('an export by time has no later event in training, and its ids read back', async () => {
  const events =
    '@ann,a,2020-01-01 bob,a,2020-01-02 bob,-b,2020-01-03 @ann,a,2020-01-04 @ann,-b,2020-01-05';
  const options = { split: 'temporal', testShare: 0.4, out: join(folder, 'new/split') };
  const [fold] = await exportSplit(file(`user,item,date ${events}`), options);
  const day = (date) => Date.UTC(2020, 0, date);
  expect([read(fold.train), read(fold.test)]).toEqual([
    `user,item,time,set\n'@ann,a,${day(1)},train\nbob,'-b,${day(3)},train\nbob,a,${day(2)},train\n`,
    `user,item,time,set\n'@ann,'-b,${day(5)},test\n`,
  ]);
  for (const row of ['@ann,-b,1', "'@ann,'-b,1"]) {
    const predictions = file(`user,item,score ${row}`);
    const check = await verifyPredictions({
      ...SETTING,
      train: fold.train,
      test: fold.test,
      predictions,
    });
    expect(check).toMatchObject({ passed: true, tested: 1 });
  }
  await expect(exportSplit(fold.train, options)).rejects.toThrow('an input');
});

const check = (text) =>
  verifyPredictions({ train, ...tested, ...SETTING, predictions: file(text) });

test('lists that follow the setting pass, however far they go on', async () => {
  expect(formatPredictionCheck(await check(`${OUR_LISTS} ann,z,3`))).toContain('All 2 lists agree');
});

test.each([
  ['cy,a,1 cy,z,2', 'order', /cy, from place 1.*z, a.*a, z/s],
  ['cy,z,1 cy,x,2', 'items', /cy, from place 2.*expected +a.*found +x/s],
  ['cy,z,1 cy,y,2', 'forbidden', /has in training/],
  ['', 'missing', /found +no item/],
])('the list %j differs', async (rows, kind, text) => {
  const result = await check(`user,item,rank ann,x,1 ann,y,2 ${rows}`);
  expect(Object.entries(result.differing).filter(([, count]) => count)).toEqual([[kind, 1]]);
  expect(formatPredictionCheck(result)).toMatch(text);
  expect(await report(result, { format: 'md' })).toMatch(/1 of 2 lists differ.*cy/s);
});
