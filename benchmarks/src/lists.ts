// The default lists: beside published figures, without each group of features, beside ALS, and as data grows.
// One argument keeps the tables that match it, and a second the sets.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { EvaluateOptions } from '@sparsecf/api';
import { mean, median } from 'simple-statistics';
import { library } from './library.ts';
import {
  describeTime,
  inTurns,
  megabytesOf,
  printHeader,
  printRow,
  secondsOf,
  sparsecf,
} from './process.ts';
import { driverPath, isInstalled, python } from './python.ts';
import { realSet, scratch, syntheticFile } from './sets.ts';

const SPLITS = ['gowalla', 'yelp2018', 'amazon-cds', 'yelp-sparse', 'ml-1m-top-n'];
const SEQUENCES = ['amazon-beauty', 'amazon-sports'];
const SEEDS = [1, 2, 3];
const [tables, sets] = [2, 3].map((place) => RegExp(process.argv[place] ?? '', 'i'));

const fileOf = (set: string, part: string) =>
  realSet(`${set}/${part}.txt.gz`) ?? realSet(`${set}/${part}.txt`);

function among(names: string[]): string[] {
  return names.filter((name) => {
    if (!realSet(name)) console.log(`Missing: ${name} is not in SPARSECF_DATA.`);
    return realSet(name) && sets.test(name);
  });
}

/** Each user's rows, with their place in the line for a time. */
function linesOf(set: string, part: string) {
  const path = fileOf(set, part) as string;
  const text = String(path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path));
  return text
    .trim()
    .split('\n')
    .map((line) => {
      const [user, ...items] = line.trim().split(/\s+/);
      return items.map((item, place) => ({ user, item, time: place + 1 }));
    });
}

const scores = ({ recall, ndcg }: { recall: number | null; ndcg: number | null }) =>
  [recall, ndcg].map((one) => one?.toFixed(4) ?? '');

/** As the papers do it: no training on the last two rows, and the second last only joins the history. */
async function underPublishedProtocol(set: string) {
  const lines = linesOf(set, 'sequences');
  const model = await library.fit(lines.flatMap((rows) => rows.slice(0, -2)));
  const places = lines.map((rows) => {
    const [{ user, item }, last] = rows.slice(-2);
    return model
      .recommend({ user, basket: [item] })
      .items.findIndex((one) => one.item === last.item);
  });
  return {
    recall: mean(places.map((place) => +(place >= 0))),
    ndcg: mean(places.map((place) => (place < 0 ? 0 : 1 / Math.log2(place + 2)))),
  };
}

if (tables.test('records')) {
  printHeader('Set', 'N', 'Recall', 'NDCG');
  for (const set of among([...SPLITS, ...SEQUENCES])) {
    const top = SPLITS.includes(set) ? 20 : 10;
    printRow(set, `${top}`, ...scores((await library.evaluate(set, { top })).lists[0]));
    if (SPLITS.includes(set)) continue;
    printRow(`${set}, published protocol`, '10', ...scores(await underPublishedProtocol(set)));
  }
}

type Data = [source: Parameters<typeof library.evaluate>[0], options: EvaluateOptions];

/** Tests a fifth of the training rows of one user in `step`. */
const cutFromTraining =
  (step: number) =>
  (set: string): Data => {
    const rows = linesOf(set, 'train')
      .flat()
      .map(({ user, item }) => ({ user, item }));
    const isTest = ({ user }: { user: string }, row: number) =>
      Number(user) % step === 0 && row % 5 === 0;
    return [rows.filter((row, i) => !isTest(row, i)), { test: rows.filter(isTest) }];
  };

/** Each group on a set where it counts, scored on rows cut from the training rows. */
const ABLATIONS: Record<
  string,
  { groups: NonNullable<EvaluateOptions['without']>; data(set: string): Data }
> = {
  'amazon-cds': { groups: ['similarItems', 'itemTraits', 'lowRank'], data: cutFromTraining(4) },
  gowalla: { groups: ['similarUsers', 'ownLinks'], data: cutFromTraining(4) },
  'yelp-sparse': { groups: ['basics'], data: cutFromTraining(1) },
  'amazon-beauty': {
    groups: ['order'],
    data: (set) => [
      linesOf(set, 'sequences').flatMap((rows) => rows.slice(0, -1)),
      { split: 'hide-latest' },
    ],
  },
  'ml-100k': {
    groups: ['ratings'],
    data: (set) => [realSet(`${set}/u1.base`) as string, { split: 'holdout', folds: 1 }],
  },
  'online-retail': { groups: ['dates'], data: (set) => [set, { cut: '2011-10-10' }] },
};

if (tables.test('groups')) {
  printHeader('Without', 'Set', 'NDCG@10', 'With all', 'Change', 'By seed');
  for (const set of among(Object.keys(ABLATIONS))) {
    const [source, options] = ABLATIONS[set].data(set);
    async function ndcgsOf(more: EvaluateOptions) {
      const ndcgs: number[] = [];
      for (const seed of SEEDS) {
        const { lists } = await library.evaluate(source, { ...options, ...more, seed });
        ndcgs.push(lists[0].ndcg as number);
      }
      return ndcgs;
    }
    const all = await ndcgsOf({});
    for (const group of ABLATIONS[set].groups) {
      const own = await ndcgsOf({ without: [group] });
      const changes = own.map((ndcg, n) => 100 * (ndcg / all[n] - 1));
      printRow(
        group,
        set,
        ...[own, all].map((ndcgs) => mean(ndcgs).toFixed(4)),
        `${mean(changes).toFixed(1)}%`,
        changes.map((change) => change.toFixed(1)).join(', '),
      );
    }
  }
}

/** In milliseconds, over 2,000 users spread through a model that has just been loaded. */
async function medianListOf(bytes: string | Uint8Array): Promise<number> {
  const model = await library.loadModel(bytes);
  const users = model.users();
  return median(
    Array.from({ length: 2000 }, (_, n) => {
      const start = performance.now();
      model.recommend(users[Math.floor((n * users.length) / 2000)]);
      return performance.now() - start;
    }),
  );
}

if (tables.test('speed') && isInstalled('implicit')) {
  printHeader(
    'Set',
    'ALS, whole run',
    '`fit`',
    'Ratio',
    '`evaluate`',
    'Ratio',
    'Peak memory',
    'One list',
    'Item k-NN',
    'Ratio',
  );
  for (const set of among(SPLITS.slice(0, 2))) {
    const [training, test] = ['train', 'test'].map((part) => fileOf(set, part) as string);
    const [flags, file] = [['--layout', 'lists', '--threads', '2', '--json'], join(scratch, set)];
    const [als, fit, evaluate] = inTurns(
      [
        [python, driverPath('als'), training, test, '20', '2'],
        sparsecf('fit', training, ...flags, '--out', file),
        sparsecf('evaluate', training, ...flags, '--test', test, '--top', '20'),
      ],
      Number(process.env.ROUNDS ?? 3),
    );
    const plain = await library.fit(training, { layout: 'lists', task: 'ranking' });
    const [ours, theirs] = [await medianListOf(file), await medianListOf(plain.toBytes())];
    printRow(
      set,
      describeTime(als),
      ...[fit, evaluate].flatMap((runs) => [
        describeTime(runs),
        (secondsOf(runs) / secondsOf(als)).toFixed(2),
      ]),
      `${megabytesOf(evaluate).toFixed(0)} MB`,
      ...[ours, theirs].map((time) => `${time.toFixed(2)} ms`),
      (ours / theirs).toFixed(1),
    );
  }
}

if (tables.test('growth')) {
  printHeader('Toys shape (synthetic)', '`fit`', 'Peak memory');
  for (const factor of [0.25, 0.5, 1, 2]) {
    const flags = ['--threads', '2', '--json', '--out', join(scratch, 'toys')];
    const [runs] = inTurns(
      [sparsecf('fit', syntheticFile('amazon-toys', { factor }), ...flags)],
      1,
    );
    printRow(`${factor} ×`, describeTime(runs), `${megabytesOf(runs).toFixed(0)} MB`);
  }
}
