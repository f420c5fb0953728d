import type { Result, SweepResult } from '@sparsecf/experiment';
import { breakdownSection } from '../breakdown.ts';
import { contestSection } from '../contests.ts';
import { describeShape } from '../shape.ts';
import { baselineVerdict, describeRun, NOTHING_COVERED, reasonFor } from '../sweep.ts';
import {
  baselineCells,
  FIGURES_HEADER,
  FIGURES_LEGEND,
  familyOf,
  figureCells,
  marksOf,
  namedParts,
} from '../sweep-table.ts';
import { figure, percent } from '../text.ts';
import type { Document, Section } from './document.ts';
import {
  accuracySection,
  coItemSection,
  coverageSection,
  differenceCharts,
  errorSection,
  memorySection,
} from './sweep-charts.ts';

function adviceOf({ setting, coverage, mae }: Result): string {
  const parts = namedParts(setting).map(([part, value]) => `${part} ${value}`);
  return (
    `Use ${parts.join(', ')} and K = ${setting.k}: it predicts ${percent(coverage)} of the test ` +
    `ratings, with a mean absolute error of ${figure(mae)}.`
  );
}

function settingsSection(sweep: SweepResult): Section {
  const markOf = marksOf(sweep);
  const rows = sweep.results.map((result) => [
    familyOf(result.setting),
    markOf(result) ?? '',
    String(result.setting.k),
    ...figureCells(result),
  ]);
  const baselines = sweep.baselines
    .map(baselineCells)
    .map(([name, ...cells]) => [name, '', ...cells]);
  return {
    heading: 'All settings',
    paragraphs: [FIGURES_LEGEND],
    table: {
      rows: [['setting', 'verdict', 'K', ...FIGURES_HEADER], ...rows, ...baselines],
      textColumns: 2,
    },
  };
}

export function sweepDocument(sweep: SweepResult): Document {
  const { dataset, recommended, detail, results } = sweep;
  const markOf = marksOf(sweep);
  return {
    title: `Neighbourhood settings for ${dataset.name}`,
    lead: recommended ? adviceOf(recommended) : NOTHING_COVERED,
    facts: [
      ...(recommended ? [...reasonFor(sweep), ...baselineVerdict(sweep, recommended)] : []),
      ...describeShape(dataset),
      ...describeRun(sweep),
    ],
    sections: [
      coverageSection(sweep),
      accuracySection(sweep),
      memorySection(sweep),
      coItemSection(detail?.coItems),
      errorSection(sweep),
      ...(detail?.contests ?? []).map((contest) => ({
        ...contestSection(contest, detail?.smallestK ?? []),
        charts: differenceCharts(sweep, contest),
      })),
      ...(detail && recommended?.detail ? [breakdownSection(recommended.detail, detail)] : []),
      settingsSection(sweep),
    ],
    records: results.map((result) => {
      const { setting, folds, detail, ...figures } = result;
      return { dataset: dataset.name, ...setting, ...figures, verdict: markOf(result) };
    }),
  };
}
