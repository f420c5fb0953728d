import { type DatasetSummary, limitOf } from '@sparsecf/core';
import { choose, type Result } from '@sparsecf/experiment';
import { describeDensity } from '../shape.ts';
import { familyOf } from '../sweep-table.ts';
import { distinct, figure, percent } from '../text.ts';
import { categoriesOf, SIZE } from './charts.ts';
import type { Chart, Section } from './document.ts';
import { around, focusOf } from './sweep-charts.ts';

interface SweptSet {
  readonly dataset: DatasetSummary;
  readonly results: readonly Result[];
}

/** Paper 1's Figure 7: K down, the sets from dense to sparse across. */
function heatMap(sets: readonly (SweptSet & { recommended: Result | null })[]): Chart {
  const labels = sets.map(({ dataset }) => `${describeDensity(dataset)} ${dataset.name}`);
  const cells = sets.flatMap((set, place) => {
    const highest = Math.max(...set.results.map(({ coverage }) => coverage));
    const label = labels[place];
    return around(set.results, focusOf(set)).map(({ setting: { k }, coverage }) => ({
      // One set may be there twice, swept in two ways.
      x: labels.indexOf(label) === place ? label : `${label} (${place + 1})`,
      k,
      share: highest > 0 ? Math.floor((100 * coverage) / highest) : 0,
      isRecommended: k === set.recommended?.setting.k,
    }));
  });
  const ks = distinct(cells.map(({ k }) => k)).sort((a, b) => limitOf(a) - limitOf(b));
  // Most cells are near 100, so that is where most of the colours go.
  const scale = { type: 'pow' as const, exponent: 6, domain: [0, 100], scheme: 'cividis' as const };
  return {
    title: 'Coverage by density and K',
    spec: {
      width: Math.max(SIZE.width, 28 * sets.length),
      height: 20 * ks.length,
      data: { values: cells },
      encoding: {
        x: categoriesOf(cells, null),
        y: { field: 'k', type: 'ordinal', title: 'K', scale: { domain: ks } },
      },
      layer: [
        {
          mark: 'rect',
          encoding: { color: { field: 'share', type: 'quantitative', scale, legend: null } },
        },
        {
          transform: [{ filter: 'datum.isRecommended' }],
          mark: { type: 'rect', filled: false, stroke: 'black', strokeWidth: 2 },
        },
        {
          mark: { type: 'text', fontSize: 12 },
          encoding: {
            text: { field: 'share' },
            color: { condition: { test: 'datum.share < 89', value: 'white' }, value: 'black' },
          },
        },
      ],
    },
  };
}

export function densitySection(given: readonly SweptSet[]): Section {
  const sets = given
    .map((set) => ({ ...set, recommended: choose(set.results).recommended }))
    .sort((a, b) => b.dataset.density - a.dataset.density);
  const rows = sets.map(({ dataset, recommended: best }) => [
    dataset.name,
    best ? familyOf(best.setting) : 'none',
    describeDensity(dataset),
    ...(best ? [String(best.setting.k), percent(best.coverage), figure(best.mae)] : ['', '', '']),
  ]);
  return {
    heading: 'Density and K',
    paragraphs: [
      "The sets run from dense to sparse. Each cell is the coverage of the set's recommended setting at that K, as a percentage of the " +
        "set's highest coverage. From 95 it is acceptable. The recommended K has a frame.",
    ],
    charts: [heatMap(sets)],
    table: {
      rows: [['data', 'recommended', 'density', 'K', 'coverage', 'MAE'], ...rows],
      textColumns: 2,
    },
  };
}
