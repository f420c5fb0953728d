import type { Comparison, HistoryEntry, Run } from '@sparsecf/harness';
import { describeEngines, describeRepeats, referenceResults } from '../comparison.ts';
import { distinct, grouped } from '../text.ts';
import { megabytes, seconds } from '../units.ts';
import { amountsOf, categoriesOf, lineChart, SIZE } from './charts.ts';
import { densitySection } from './density.ts';
import type { Chart, Document } from './document.ts';

/** A bar for each engine's median, and a dot for each repeat. */
function repeatsChart(
  title: string,
  runs: readonly Run[],
  valuesOf: (run: Run) => readonly number[],
): Chart {
  const values = runs.flatMap((run) => valuesOf(run).map((y) => ({ x: run.engine, y })));
  const [x, y] = [categoriesOf(values, null), amountsOf('y', title, undefined, true)];
  const layer = [
    {
      mark: { type: 'bar' as const, opacity: 0.6 },
      encoding: { x, y: { ...y, aggregate: 'median' as const } },
    },
    { mark: { type: 'point' as const, color: 'black', size: 20 }, encoding: { x, y } },
  ];
  return { title, spec: { ...SIZE, data: { values }, layer } };
}

export function comparisonDocument(comparison: Comparison): Document {
  const { datasets, runs, passed } = comparison;
  const runsOn = (name: string) => runs.filter(({ dataset }) => dataset === name);
  const swept = datasets
    .map((dataset) => ({ dataset, results: referenceResults(dataset, runsOn(dataset.name)) }))
    .filter(({ results }) => distinct(results.map(({ setting }) => setting.k)).length > 1);
  const finished = runs.filter(({ status }) => status === 'ok').length;
  return {
    title: 'Engines compared',
    lead: `${finished} of ${runs.length} runs are ok, and ${passed ? 'no' : 'some'} engine crashed or disagreed.`,
    facts: [...describeRepeats(comparison), 'Bars are medians, and dots are repeats.'],
    sections: [
      ...datasets.map((dataset) => ({
        ...describeEngines(dataset, runsOn(dataset.name)),
        charts: [
          repeatsChart('Seconds', runsOn(dataset.name), (run) => run.seconds),
          repeatsChart('Peak memory, MB', runsOn(dataset.name), (run) =>
            run.peakMemoryBytes.map((bytes) => bytes / 1e6),
          ),
        ],
      })),
      ...(swept.length > 1 ? [densitySection(swept)] : []),
    ],
    records: runs.flatMap(({ dataset, engine, status, estimates, results }) =>
      (results.length > 0 ? results : [{ setting: {} }]).map(({ setting, ...figures }) => ({
        ...{ dataset, engine, status, ...setting, ...figures },
        seconds: estimates?.seconds.median,
        peakMemoryBytes: estimates?.peakMemoryBytes.median,
      })),
    ),
  };
}

export function historyDocument(history: readonly HistoryEntry[]): Document {
  const records = history.flatMap(({ date, label, passed, runs }, place) =>
    runs.map(({ dataset, engine, status, work, seconds, peakMemoryBytes }) => ({
      ...{ entry: place + 1, date, label, passed },
      ...{ dataset, engine, status, work, seconds, peakMemoryBytes },
    })),
  );
  const sections = distinct(records.map(({ dataset }) => dataset)).map((name) => {
    const own = records.filter(({ dataset }) => dataset === name);
    const trend = (
      title: string,
      of: (record: (typeof own)[number]) => number | null,
      format?: string,
    ) => {
      const points = own.map((record) => ({
        x: record.entry,
        y: of(record),
        series: record.engine,
      }));
      return lineChart(title, points, { x: 'Entry', y: title, format });
    };
    const rows = own.map((record) => [
      ...[String(record.entry), record.date.slice(0, 10), record.label ?? '', record.engine],
      ...[record.status, record.passed ? 'passed' : 'regression', grouped(record.work)],
      record.seconds === null ? '–' : seconds(record.seconds),
      record.peakMemoryBytes === null ? '–' : megabytes(record.peakMemoryBytes),
    ]);
    const header = [
      'entry',
      'date',
      'label',
      'engine',
      'status',
      'verdict',
      'work',
      'seconds',
      'memory',
    ];
    return {
      heading: name,
      paragraphs: [],
      charts: [
        trend('Seconds', (record) => record.seconds),
        trend('Peak memory, MB', ({ peakMemoryBytes }) => peakMemoryBytes && peakMemoryBytes / 1e6),
        trend('Counted work', ({ work }) => work, '.3~s'),
      ],
      table: { rows: [header, ...rows], textColumns: 6 },
    };
  });
  const failed = history.filter(({ passed }) => !passed).length;
  return {
    title: 'Regression history',
    lead: `The latest check ${history.at(-1)?.passed ? 'passed' : 'failed'}. Of all ${history.length}, ${failed} found a regression.`,
    facts: [
      'Time and memory are medians. They can be compared only between entries from one machine.',
    ],
    sections,
    records,
  };
}
