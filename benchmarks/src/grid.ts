// What the whole grid costs beside one setting, and what a second thread brings, on Epinions.
import {
  computingOf,
  describeTime,
  inTurns,
  megabytesOf,
  oneSetting,
  printHeader,
  printRow,
  secondsOf,
  sparsecf,
} from './process.ts';
import { realSet, syntheticFile } from './sets.ts';

const real = realSet('epinions/ratings.tsv.gz');
const path = real ?? syntheticFile('epinions');
const jobs = Object.entries({
  '136 settings, 2 threads': ['--threads', '2'],
  '136 settings, 1 thread': ['--threads', '1'],
  'one setting, 2 threads': ['--threads', '2', ...oneSetting(1250)],
  'one setting, 1 thread': ['--threads', '1', ...oneSetting(1250)],
});
const runs = inTurns(
  jobs.map(([, flags]) => sparsecf('sweep', path, '--json', ...flags)),
  5,
);

printHeader(
  real ? 'Epinions' : 'Epinions shape (synthetic)',
  'Process',
  'Computing',
  'Peak memory',
);
for (const [i, [name]] of jobs.entries()) {
  const computing = `${computingOf(runs[i]).toFixed(2)} s`;
  printRow(name, describeTime(runs[i]), computing, `${megabytesOf(runs[i]).toFixed(0)} MB`);
}
for (const [name, a, b] of [
  ['136 settings / one', 0, 2],
  ['1 thread / 2, 136 settings', 1, 0],
  ['1 thread / 2, one setting', 3, 2],
] as const) {
  const ratios = [secondsOf, computingOf].map(
    (of) => `${(of(runs[a]) / of(runs[b])).toFixed(2)} ×`,
  );
  printRow(name, ...ratios, '');
}
