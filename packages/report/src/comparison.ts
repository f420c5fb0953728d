import { describeSetting } from '@sparsecf/core';
import { choose } from '@sparsecf/experiment';
import {
  type ComparedDataset,
  type Comparison,
  estimateMedian,
  type Figures,
  type Run,
} from '@sparsecf/harness';
import { namedParts } from './sweep-table.ts';
import { figure, grouped, percent, table, wrap } from './text.ts';
import { megabytes, seconds } from './units.ts';

/** A grid up to this size gets a table of its own. */
const MAX_SETTINGS = 16;
const STAGES = ['reading', 'indexing', 'evaluating'] as const;

/** For each data set, the engines side by side, and then the settings. */
export function formatComparison({ datasets, runs, machine }: Comparison): string {
  const repeats = Math.max(...runs.map((run) => run.seconds.length));
  const legend =
    `Medians of ${repeats === 1 ? '1 repeat' : `${repeats} repeats`}, each in a fresh process. ` +
    `Times are in seconds; a 90% interval needs 5 repeats. ${machine.cpu}, ${machine.cores} cores, ` +
    `Node ${machine.node}.`;
  const sections = datasets.flatMap((dataset) =>
    sectionsOn(
      dataset,
      runs.filter((run) => run.dataset === dataset.name),
    ),
  );
  return [...sections, ...(repeats > 0 ? [wrap(legend)] : [])].join('\n\n');
}

function sectionsOn(dataset: ComparedDataset, runs: readonly Run[]): string[] {
  const { name, synthetic, users, items, ratings, reference } = dataset;
  const results = runs.find(({ engine }) => engine === reference)?.results ?? [];
  const { recommended } = choose(results.map((result) => ({ ...result, folds: [] })));
  const shown: Figures | undefined = recommended ?? results[0];
  const agreeing = runs.filter(({ engine, status }) => status === 'ok' && engine !== reference);
  const engines = [
    `${name}: ${grouped(users)} users, ${grouped(items)} items, ` +
      `${grouped(ratings)} ${synthetic ? 'synthetic ' : ''}ratings`,
    table(
      [
        ['engine', 'status', 'coverage', 'MAE', 'RMSE', 'time', 'interval', ...STAGES, 'memory'],
        ...runs.map((run) => rowOf(run, shown)),
      ],
      2,
    ),
    ...(shown ? [wrap(describeShown(shown, results.length))] : []),
    ...agreeing.map(({ engine }) => `${engine} agrees with ${reference} on every figure, to 1e-9.`),
    ...runs
      .filter(({ reason }) => reason)
      .map(({ engine, status, reason }) => wrap(`${engine}, ${status}: ${reason}`)),
  ].join('\n');
  const hasTable = results.length > 1 && results.length <= MAX_SETTINGS;
  return hasTable ? [engines, settingsTable(results)] : [engines];
}

const accuracyOf = ({ coverage, mae, rmse }: Figures) => [
  percent(coverage),
  figure(mae),
  figure(rmse),
];

function labelOf({ setting }: Figures): string {
  return namedParts(setting)
    .map(([, value]) => value)
    .join(' ');
}

function describeShown(shown: Figures, count: number): string {
  const setting = `${labelOf(shown)}, K = ${shown.setting.k}`;
  return count === 1
    ? `Setting: ${setting}.`
    : `Times are for all ${count} settings, accuracy for ${setting}.`;
}

function rowOf({ engine, status, results, stages, estimates }: Run, shown?: Figures): string[] {
  if (!estimates) return [engine, status, ...Array(9).fill('')];
  const own = results.find(
    ({ setting }) => shown && describeSetting(setting) === describeSetting(shown.setting),
  );
  return [
    engine,
    status,
    ...accuracyOf(own ?? results[0]),
    seconds(estimates.seconds.median),
    estimates.seconds.interval?.map(seconds).join('–') ?? '–',
    ...STAGES.map((stage) => seconds(estimateMedian(stages.map((one) => one[stage])).median)),
    megabytes(estimates.peakMemoryBytes.median),
  ];
}

function settingsTable(results: readonly Figures[]): string {
  const rows = results.map((result) => [
    labelOf(result),
    String(result.setting.k),
    ...accuracyOf(result),
    ...[result.f1, result.maeAll, result.rmseAll].map(figure),
  ]);
  return table(
    [['setting', 'K', 'coverage', 'MAE', 'RMSE', 'F1', 'MAE all', 'RMSE all'], ...rows],
    1,
  );
}
