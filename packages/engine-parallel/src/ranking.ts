import {
  type CountMeasure,
  type Measure,
  measurePair,
  type Registry,
  resolveSelector,
  resolveSimilarity,
  type Selector,
  type Setting,
  type Training,
} from '@sparsecf/core';
import type { CoRatings } from './co-ratings.ts';
import type { FastPaths } from './fast-paths.ts';
import type { FoldIndex } from './fold-index.ts';
import { type RateSlots, rateSlotsFor } from './rate-slots.ts';
import { type Signs, signsOf } from './signs.ts';
import type { Workspace } from './workspace.ts';

/** One similarity with one selector, on one fold. */
export interface Ranking {
  readonly measure: Measure;
  readonly tiePlaces: Int32Array | undefined;
  readonly rateSlots: RateSlots;
  readonly rateGroups: RateSlots;
  /** Set if those with one co-item need no rating one by one. */
  readonly grouping: Grouping | undefined;
}

/** Which of those with one co-item tie: all whose signs agree, or all with as many ratings. */
export interface Grouping {
  readonly by: 'sign' | 'count';
  /** What rates a group. */
  readonly measure: CountMeasure;
  readonly signs: Signs | undefined;
}

/** Gives a function that makes the ranking for each fold. */
export function rankingFor(
  setting: Setting,
  registry: Registry,
  parts: { workspace: Workspace; coRatings: CoRatings; fastPaths: FastPaths },
): (training: Training) => Ranking {
  const { workspace, coRatings, fastPaths } = parts;
  const similarity = resolveSimilarity(registry, setting.similarity);
  const selector = resolveSelector(registry, setting.selector);
  const rateSlots = rateSlotsFor(pairingOf(setting), workspace, coRatings, selector);
  const rateGroups = rateSlotsFor(
    `groups of ${pairingOf(setting)}`,
    workspace,
    coRatings,
    selector,
  );
  return (training) => {
    const measure = similarity.component.measure(training, similarity.parameters);
    const tieOrder = selector.component.tieOrder?.(training, selector.parameters);
    const mayGroup = fastPaths.tiedGroups && tieOrder === undefined;
    return {
      measure,
      tiePlaces: tieOrder && placesIn(tieOrder),
      rateSlots,
      rateGroups,
      grouping: mayGroup ? groupingOf(workspace.index, measure, selector.component) : undefined,
    };
  };
}

function placesIn(order: Int32Array): Int32Array {
  const places = new Int32Array(order.length);
  for (const [place, user] of order.entries()) places[user] = place;
  return places;
}

export function pairingOf({ similarity, selector }: Setting): string {
  return `${similarity} ${selector}`;
}

function groupingOf(index: FoldIndex, measure: Measure, selector: Selector): Grouping | undefined {
  if ('fromCounts' in measure && measure.countsDecideOneItem) {
    return { by: 'count', measure, signs: undefined };
  }
  if (!measure.signDecidesOneItem || !selector.ignoresCounts) return undefined;
  // Any pair that agrees in sign shows the value that they all have.
  const one = Float64Array.of(1);
  const counts = { user: 0, other: 0, n: 1, userCount: 1, otherCount: 1 };
  const pair = { ...counts, items: Int32Array.of(0), x: one, y: one };
  const weight = measurePair({ ...measure, centres: undefined }, pair);
  const centres = 'fromSums' in measure ? measure.centres : undefined;
  const signs = weight > 0 ? signsOf(index, centres) : undefined;
  return { by: 'sign', measure: { fromCounts: () => weight }, signs };
}
