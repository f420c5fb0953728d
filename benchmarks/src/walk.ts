// The floor: a loop that only counts co-items over the same rater lists, beside the engine on one thread.
import type * as Library from '@sparsecf/api';
import { library } from './library.ts';
import { computingOf, inTurns, oneSetting, printHeader, printRow, sparsecf } from './process.ts';
import { workloads } from './workloads.ts';

function countCoItems(lists: readonly Int32Array[], counts: Int32Array): void {
  for (const raters of lists) for (let i = 0; i < raters.length; i++) counts[raters[i]]++;
}

/** Milliseconds to walk the rater lists of every user's training items, with nothing cleared. */
function timeWalk({ ratings }: Library.Study, { testRows }: Library.Fold): number {
  const tested = new Set(testRows);
  const rows = [...ratings.users.keys()].filter((row) => !tested.has(row));
  const ratersOf = Array.from({ length: ratings.itemCount }, (): number[] => []);
  for (const row of rows) ratersOf[ratings.items[row]].push(ratings.users[row]);
  const lists = ratersOf.map((raters) => Int32Array.from(raters));
  const listsOf = Array.from({ length: ratings.userCount }, (): Int32Array[] => []);
  for (const row of rows) listsOf[ratings.users[row]].push(lists[ratings.items[row]]);

  const counts = new Int32Array(ratings.userCount);
  const start = performance.now();
  for (const own of listsOf) countCoItems(own, counts);
  return performance.now() - start;
}

/** Gets the sweep's own folds by standing in for its engine. */
async function bareSeconds(path: string): Promise<number> {
  let milliseconds = 0;
  const engine: Library.Engine = {
    name: 'bare-walk',
    open(study) {
      for (const fold of study.folds) milliseconds += timeWalk(study, fold);
      return {
        predict: ({ testRows }) => ({
          settings: [{ ratings: new Float64Array(testRows.length), neighbours: 0 }],
        }),
      };
    },
  };
  await library.sweep(path, { similarity: 'cosine', formula: 'mean-centered', k: 1, engine });
  return milliseconds / 1000;
}

printHeader('Work', 'Entries', 'Bare walk', 'sparsecf, computing', 'Ratio');
for (const { name, k, path: find } of workloads) {
  const path = ['MovieLens 1M', 'Epinions', 'Video Games shape'].includes(name) && find();
  if (!path) continue;
  const [runs] = inTurns(
    [sparsecf('sweep', path, '--threads', '1', '--json', ...oneSetting(k))],
    3,
  );
  const [bare, ours] = [await bareSeconds(path), computingOf(runs)];
  const entries = `${(runs[0].output.work / 1e6).toFixed(0)} M`;
  printRow(
    name,
    entries,
    `${bare.toFixed(2)} s`,
    `${ours.toFixed(2)} s`,
    `${(ours / bare).toFixed(1)} ×`,
  );
}
