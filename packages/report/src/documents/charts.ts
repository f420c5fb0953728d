import { distinct } from '../text.ts';
import type { Chart } from './document.ts';

/** Narrow enough to be read on a phone. Wider screens set several charts side by side. */
export const SIZE = { width: 300, height: 220 };
/** Okabe and Ito's colours for the colour-blind, less the yellow. Shapes tell series apart too. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000000'];
const SHAPES = ['circle', 'square', 'triangle-up', 'diamond', 'cross', 'triangle-down'];

const UNSEEN = { type: 'rule', opacity: 0, aria: false } as const;

interface Point {
  readonly x: string | number;
  readonly y: number | null;
  readonly series?: string;
}

export interface Axes {
  readonly x: string;
  readonly y: string;
  /** A d3 number format. */
  readonly format?: string;
  /** Values that the y axis must reach, so that charts side by side share a scale. */
  readonly spanning?: readonly number[];
}

export function colourOf(field: string, domain: readonly string[]) {
  return {
    field,
    type: 'nominal' as const,
    title: null,
    scale: { domain: [...domain], range: COLOURS },
  };
}

export function shapeOf(field: string, domain: readonly string[]) {
  return { ...colourOf(field, domain), scale: { domain: [...domain], range: SHAPES } };
}

/** Categories, such as the values of K, evenly spaced in the order in which they first occur. */
export function categoriesOf(points: readonly Pick<Point, 'x'>[], title: string | null) {
  const domain = distinct(points.map(({ x }) => x));
  const fitsLevel = domain.every((x) => 8 * String(x).length * domain.length < SIZE.width);
  const axis = { labelAngle: fitsLevel ? 0 : -60, labelOverlap: domain.length > 20 };
  return { field: 'x', type: 'ordinal' as const, title, scale: { domain }, axis };
}

export function amountsOf(field: string, title: string, format?: string, zero = false) {
  return {
    field,
    type: 'quantitative' as const,
    title,
    scale: { zero },
    axis: { format, tickCount: 5 },
  };
}

/** A dashed level across the chart. The text around the chart says what it is. */
export function levelAt(value: number) {
  return {
    data: { values: [{ level: value }] },
    mark: { type: 'rule' as const, strokeDash: [5, 4], color: '#444444' },
    encoding: { y: { field: 'level', type: 'quantitative' as const } },
  };
}

export function lineChart(
  title: string,
  points: readonly Point[],
  axes: Axes,
  level?: number,
): Chart {
  const series = distinct(points.map((point) => point.series ?? ''));
  const columns = series.every((name) => name.length <= 16) ? 2 : 1;
  const encoding = {
    x: categoriesOf(points, axes.x),
    y: amountsOf('y', axes.y, axes.format),
    color: { ...colourOf('series', series), legend: { columns } },
  };
  const layer = [
    ...(level === undefined ? [] : [levelAt(level)]),
    ...(axes.spanning ?? []).map((end) => ({ ...levelAt(end), mark: UNSEEN })),
    { mark: 'line' as const, encoding },
    { mark: 'point' as const, encoding: { ...encoding, shape: shapeOf('series', series) } },
  ];
  return { title, spec: { ...SIZE, data: { values: [...points] }, layer } };
}

export function barChart(title: string, points: readonly Point[], axes: Axes): Chart {
  const encoding = {
    x: categoriesOf(points, axes.x),
    y: amountsOf('y', axes.y, axes.format, true),
  };
  return { title, spec: { ...SIZE, data: { values: [...points] }, mark: 'bar', encoding } };
}

/** How every chart looks. */
export const STYLE = {
  font: 'Helvetica, Arial, sans-serif',
  background: 'white',
  mark: { color: COLOURS[0] },
  point: { filled: true, size: 45, opacity: 1 },
  line: { strokeWidth: 1.5 },
  view: { stroke: null },
  axis: {
    labelFontSize: 12,
    titleFontSize: 13,
    titleFontWeight: 'normal',
    labelLimit: 320,
    gridColor: '#e6e6e6',
  },
  legend: {
    orient: 'bottom',
    direction: 'vertical',
    offset: 4,
    labelFontSize: 12,
    labelLimit: 280,
    symbolLimit: 0,
  },
  title: { anchor: 'start', fontSize: 14, limit: 600 },
} as const;
