// How time and memory grow from the Toys shape to ten times its size, on one 80/20 split.
import { inTurns, oneSetting, printHeader, printRow, sparsecf } from './process.ts';
import { syntheticFile } from './sets.ts';

printHeader(
  'Toys shape (synthetic)',
  ...['Ratings', 'Entries visited', 'Process', 'Per entry', 'Computing per entry'],
  ...['Peak memory', 'Per rating'],
);
for (const factor of [1, 10]) {
  const path = syntheticFile('amazon-toys', { factor });
  const flags = ['--split', 'holdout', '--threads', '2', '--json', ...oneSetting(1500)];
  const [[{ seconds, megabytes, output }]] = inTurns([sparsecf('sweep', path, ...flags)], 1);
  const perEntry = (time: number) => `${((1e9 * time) / output.work).toFixed(1)} ns`;
  printRow(
    `${factor} ×`,
    `${(output.dataset.ratings / 1e6).toFixed(1)} M`,
    `${(output.work / 1e6).toFixed(0)} M`,
    `${seconds.toFixed(1)} s`,
    perEntry(seconds),
    perEntry(output.seconds.evaluating),
    `${megabytes.toFixed(0)} MB`,
    `${((1e6 * megabytes) / output.dataset.ratings).toFixed(0)} B`,
  );
}
