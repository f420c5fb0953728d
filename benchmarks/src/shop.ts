// A real shop's orders, as exported: the 30 days after three cuts, and a month added live beside a refit.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Model } from '@sparsecf/api';
import { mean, sum } from 'simple-statistics';
import { library } from './library.ts';
import { printHeader, printRow } from './process.ts';
import { realSet } from './sets.ts';

const CUTS =
  process.argv.length > 2 ? process.argv.slice(2) : ['2011-06-01', '2011-09-01', '2011-11-09'];
const MONTH = 30 * 86_400_000;
const TOP = 10;

const file = realSet('online-retail/orders.csv.gz');
if (!file) throw new Error('online-retail/orders.csv.gz is not in SPARSECF_DATA');

const evaluations = [];
for (const cut of CUTS) evaluations.push(await library.evaluate(file, { implicit: true, cut }));
printHeader(`NDCG@${TOP}`, ...CUTS);
for (const [s, { name, methods }] of (evaluations[0].segments ?? []).entries()) {
  for (const [m, method] of methods.entries()) {
    const scores = evaluations.map(({ segments }) => segments?.[s].methods[m].lists[0].ndcg);
    printRow(`${name}: ${method.name}`, ...scores.map((score) => score?.toFixed(4) ?? ''));
  }
}

// Only the description may hold a comma, so the fields after it are counted from the end.
const lines = String(gunzipSync(readFileSync(file)))
  .trim()
  .split('\n')
  .slice(1);
const purchases = lines.flatMap((line) => {
  const fields = line.split(',');
  const [[order, item], [quantity, date, , user]] = [fields, fields.slice(-5)];
  return Number(quantity) > 0
    ? { user: user || null, order, item, time: Date.parse(`${date}Z`) }
    : [];
});
const between = (from: number, to: number) =>
  purchases.filter(({ time }) => time >= from && time < to);

/** Worked out apart from `evaluate`, so that the refit's figure checks the one above. */
function ndcgOf(model: Model, cut: number, repeats: boolean): number {
  const owned = new Set(between(0, cut).map(({ user, item }) => `${user} ${item}`));
  const wanted = new Map<string, Set<string>>();
  for (const { user, item } of between(cut, cut + MONTH)) {
    if (user === null || !model.hasUser(user) || (!repeats && owned.has(`${user} ${item}`)))
      continue;
    wanted.getOrInsert(user, new Set()).add(item);
  }
  const gainOf = (hits: boolean[]) => sum(hits.map((hit, place) => +hit / Math.log2(place + 2)));
  return mean(
    Array.from(wanted, ([user, items]) => {
      const list = model.recommend(user, { top: TOP, repeats }).items;
      const ideal = new Array(Math.min(TOP, items.size)).fill(true);
      return gainOf(list.map(({ item }) => items.has(item))) / gainOf(ideal);
    }),
  );
}

console.log();
printHeader('Cut', 'Lists', 'Refit', '30 days added live', 'Ratio');
for (const date of CUTS) {
  const cut = Date.parse(date);
  const refit = await library.fit(between(0, cut));
  const live = await library.fit(between(0, cut - MONTH));
  for (const { user, item, ...occasion } of between(cut - MONTH, cut))
    live.rate(user, item, occasion);
  for (const repeats of [false, true]) {
    const [best, own] = [refit, live].map((model) => ndcgOf(model, cut, repeats));
    printRow(
      date,
      repeats ? 'all' : 'new',
      best.toFixed(4),
      own.toFixed(4),
      (own / best).toFixed(3),
    );
  }
}
