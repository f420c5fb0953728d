import type { Comparison, Run } from '@sparsecf/harness';
import { describeEngines, describeRepeats, referenceResults } from '../comparison.ts';
import { distinct } from '../text.ts';
import { amountsOf, categoriesOf, SIZE } from './charts.ts';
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
