import { describeSetting, type Setting } from '@sparsecf/core';
import {
  acceptableOf,
  byFamily,
  COVERAGE_SHARE,
  type CoItemHistogram,
  type Result,
  type SelectorContest,
  type SweepResult,
} from '@sparsecf/experiment';
import { binsOf } from '../co-items.ts';
import { pairsByFamily } from '../contests.ts';
import { familyOf } from '../sweep-table.ts';
import { distinct, percent } from '../text.ts';
import {
  amountsOf,
  barChart,
  categoriesOf,
  colourOf,
  levelAt,
  lineChart,
  SIZE,
  shapeOf,
} from './charts.ts';
import type { Chart, Section } from './document.ts';

type Part = Exclude<keyof Setting, 'k'>;

/** A chart can't hold a whole grid, so it varies some parts of the focus and keeps the others. */
export function focusOf({
  recommended,
  results,
}: Pick<SweepResult, 'recommended' | 'results'>): Setting {
  return (recommended ?? results[0]).setting;
}

/** The results that differ from the focus only in K and these parts, by ascending K. */
export function around(results: readonly Result[], focus: Setting, ...parts: Part[]): Result[] {
  const free = Object.fromEntries([...parts, 'k' as const].map((part) => [part, focus[part]]));
  const isNear = ({ setting }: Result) =>
    describeSetting({ ...setting, ...free }) === describeSetting(focus);
  return byFamily(results.filter(isNear)).flat();
}

function valuesOf(results: readonly Result[], part: Part): string[] {
  return distinct(results.map(({ setting }) => setting[part]));
}

/** A chart for each value of `panel`, with a line for each value of `series`. */
function againstK(
  sweep: SweepResult,
  [panel, series]: [Part, Part],
  figure: { of: 'coverage' | 'maeAll'; title: string; format: string; level?: number },
): Chart[] {
  const results = around(sweep.results, focusOf(sweep), panel, series);
  const all = results.map((result) => result[figure.of]);
  const spanning = [Math.min(...all), Math.max(...all)];
  return valuesOf(results, panel).map((value) => {
    const points = results
      .filter(({ setting }) => setting[panel] === value)
      .map((result) => ({
        x: String(result.setting.k),
        y: result[figure.of],
        series: result.setting[series],
      }));
    const axes = { x: 'K', y: figure.title, format: figure.format, spanning };
    return lineChart(`${figure.title}, ${panel}: ${value}`, points, axes, figure.level);
  });
}

export function coverageSection(sweep: SweepResult): Section {
  const level = COVERAGE_SHARE * Math.max(...sweep.results.map(({ coverage }) => coverage));
  return {
    heading: 'Coverage against K',
    paragraphs: [
      `A setting is acceptable from the dashed line up: ${percent(level)}, which is ${100 * COVERAGE_SHARE}% of the highest coverage.`,
    ],
    charts: againstK(sweep, ['selector', 'similarity'], {
      of: 'coverage',
      title: 'Coverage',
      format: '~%',
      level,
    }),
  };
}

export function errorSection(sweep: SweepResult): Section {
  const hasSelectors = valuesOf(sweep.results, 'selector').length > 1;
  const level = sweep.baselines.find(({ name }) => name === 'bias')?.mae;
  return {
    heading: 'Error against K',
    paragraphs: [
      `MAE over all test ratings${hasSelectors ? `, with ${focusOf(sweep).formula}` : ''}. The bias ` +
        'baseline stands in where a rating is not covered, and the dashed line is that baseline alone.',
    ],
    charts: againstK(sweep, hasSelectors ? ['similarity', 'selector'] : ['formula', 'similarity'], {
      of: 'maeAll',
      title: 'MAE all',
      format: '.3f',
      level,
    }),
  };
}

export function accuracySection({ results, recommended }: SweepResult): Section {
  const pointOf = ({ setting, mae, f1 }: Result) => ({ ...setting, mae, f1 });
  const acceptable = acceptableOf(results).filter(({ f1 }) => f1 !== null);
  const position = { x: amountsOf('f1', 'F1'), y: amountsOf('mae', 'MAE') };
  const color = colourOf('similarity', valuesOf(results, 'similarity'));
  const shape = {
    ...shapeOf('formula', valuesOf(results, 'formula')),
    legend: { symbolFillColor: '#444444' },
  };
  const layer = [
    {
      data: { values: acceptable.map(pointOf) },
      mark: 'point' as const,
      encoding: { ...position, color, shape },
    },
    {
      data: { values: recommended ? [pointOf(recommended)] : [] },
      mark: { type: 'point' as const, filled: false, size: 260, color: 'black' },
      encoding: position,
    },
  ];
  return {
    heading: 'MAE against F1',
    paragraphs: [
      'The acceptable settings. Lower and further right is better; the ring is the recommended one.',
    ],
    charts: acceptable.length > 0 ? [{ title: 'MAE against F1', spec: { ...SIZE, layer } }] : [],
  };
}

export function memorySection(sweep: SweepResult): Section {
  const family = around(sweep.results, focusOf(sweep));
  const largest = family[family.length - 1];
  const lineOf = (series: string, figure: 'neighbours' | 'coverage') =>
    family.map((result) => ({
      x: String(result.setting.k),
      y: largest[figure] === 0 ? 0 : 1 - result[figure] / largest[figure],
      series,
    }));
  const points = [...lineOf('memory saved', 'neighbours'), ...lineOf('coverage lost', 'coverage')];
  const axes = { x: 'K', y: `Share of that at K = ${largest.setting.k}`, format: '~%' };
  return {
    heading: 'Memory and coverage against K',
    paragraphs: [
      `For ${familyOf(largest.setting)}. Memory is computed from the neighbours that a model would store.`,
    ],
    charts: [lineChart('Memory saved and coverage lost', points, axes)],
  };
}

export function coItemChart({ pairs }: CoItemHistogram): Chart {
  const points = binsOf(pairs)
    .slice(1)
    .map(({ name, count }) => ({ x: name, y: count }));
  return barChart('Co-items of two users', points, {
    x: 'Items that both rated',
    y: 'Pairs of users',
    format: '.3~s',
  });
}

export function coItemSection(histogram?: CoItemHistogram): Section {
  const heading = 'Co-items';
  if (!histogram)
    return {
      heading,
      paragraphs: ['This result has no co-item counts. Sweep with --detail to keep them.'],
      charts: [],
    };
  const none = binsOf(histogram.pairs).at(0)?.share ?? 1;
  const estimate = histogram.estimated ? ' The counts are estimated from some of the users.' : '';
  return {
    heading,
    paragraphs: [
      `In the first fold's training ratings, ${percent(none)} of user pairs share no item. These are the others.${estimate}`,
    ],
    charts: [coItemChart(histogram)],
  };
}

/** For each similarity at the focus, the paired difference in error and its interval. */
export function differenceCharts(sweep: SweepResult, contest: SelectorContest): Chart[] {
  const [first, second] = contest.selectors;
  const shown = around(sweep.results, { ...focusOf(sweep), selector: first }, 'similarity');
  const names = shown.map(({ setting }) => describeSetting(setting));
  return pairsByFamily(contest)
    .filter(({ pairs }) => names.includes(describeSetting(pairs[0].setting)))
    .map(({ name, pairs }) => {
      const values = pairs.map(({ setting, maeAll: { value, interval } }) => ({
        x: String(setting.k),
        y: value,
        low: interval?.[0],
        high: interval?.[1],
      }));
      const x = categoriesOf(values, 'K');
      const y = amountsOf('y', `MAE all: ${second} − ${first}`);
      const layer = [
        levelAt(0),
        {
          mark: 'rule' as const,
          encoding: { x, y: { ...y, field: 'low' }, y2: { field: 'high' } },
        },
        { mark: 'point' as const, encoding: { x, y } },
      ];
      return { title: `Difference, ${name}`, spec: { ...SIZE, data: { values }, layer } };
    });
}
