// What a service would see: the cost of fitting and loading a model, and the latency of single calls.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Model } from '@sparsecf/api';
import { quantile } from 'simple-statistics';
import { library } from './library.ts';
import {
  describeTime,
  inTurns,
  megabytesOf,
  oneSetting,
  printHeader,
  printRow,
  sparsecf,
} from './process.ts';
import { scratch } from './sets.ts';
import { workloads } from './workloads.ts';

const CALLS = 2000;
const CHANGES = 30;
const SETS = /^(Digital Music|Epinions|MovieLens 1M|Toys shape)$/;

/** The median and the 99th percentile, in milliseconds. */
function latencyOf<Task>(tasks: readonly Task[], call: (task: Task) => unknown): string {
  const times = tasks.map((task) => {
    const start = performance.now();
    call(task);
    return performance.now() - start;
  });
  return [0.5, 0.99].map((share) => Number(quantile(times, share).toPrecision(2))).join(' / ');
}

function latenciesOf(model: Model, all: readonly { user: string; item: string }[]): string[] {
  // Users and items come up as often as they do in the ratings. The strides are primes.
  const pairs = Array.from({ length: CALLS }, (_, i) => ({
    user: all[(i * 15_485_863) % all.length].user,
    item: all[(i * 32_452_843) % all.length].item,
  }));
  return [
    latencyOf(pairs, ({ user }) => model.recommend(user)),
    latencyOf(pairs, ({ user, item }) => model.predict(user, item)),
    latencyOf(pairs, ({ user, item }) => model.explain(user, item)),
    latencyOf(pairs.slice(0, CHANGES), ({ user, item }) => {
      model.rate(user, item, model.predict(user, item).rating);
      model.recommend(user);
    }),
  ];
}

printHeader(
  'Model',
  'fit',
  'Peak memory',
  'File',
  'Load',
  'recommend',
  'predict',
  'explain',
  'predict, rate, recommend',
);
for (const workload of workloads.filter(({ name }) => SETS.test(name))) {
  const data = workload.path();
  if (!data) continue;
  const pairs = await library.readPairs(data);
  for (const [label, flags] of Object.entries({
    blend: [],
    [`K = ${workload.k}`]: oneSetting(workload.k),
  })) {
    const path = join(scratch, 'model');
    const [runs] = inTurns(
      [sparsecf('fit', data, '--out', path, '--threads', '2', '--json', ...flags)],
      1,
    );
    const start = performance.now();
    const model = await library.loadModel(path);
    const loading = `${(performance.now() - start).toFixed(0)} ms`;
    const sizes = [
      `${megabytesOf(runs).toFixed(0)} MB`,
      `${(statSync(path).size / 1e6).toFixed(1)} MB`,
    ];
    printRow(
      `${workload.name}, ${label}`,
      describeTime(runs),
      ...sizes,
      loading,
      ...latenciesOf(model, pairs),
    );
  }
}
