import {
  type CountMeasure,
  type Measure,
  measurePair,
  type Registry,
  resolveSelector,
  resolveSimilarity,
  type Selector,
  type Setting,
} from '@sparsecf/core';
import type { CoRatings } from './co-ratings.ts';
import type { FastPaths } from './fast-paths.ts';
import { type FoldIndex, trainingOf } from './fold-index.ts';
import { type RateSlots, rateSlotsFor } from './rate-slots.ts';
import { type Signs, signsOf } from './signs.ts';
import type { Workspace } from './workspace.ts';

/** One similarity with one selector, on one fold. */
export interface Ranking {
  readonly measure: Measure;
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

/** Gives a function that makes the ranking for whichever fold the workspace's index holds. */
export function rankingFor(
  setting: Setting,
  registry: Registry,
  parts: { workspace: Workspace; coRatings: CoRatings; fastPaths: FastPaths },
): () => Ranking {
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
  return () => {
    const measure = similarity.component.measure(
      trainingOf(workspace.index),
      similarity.parameters,
    );
    const grouping = fastPaths.tiedBlock
      ? groupingOf(workspace.index, measure, selector.component)
      : undefined;
    return { measure, rateSlots, rateGroups, grouping };
  };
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
  const pair = { user: 0, other: 0, n: 1, userCount: 1, otherCount: 1, x: one, y: one };
  const weight = measurePair({ ...measure, centres: undefined }, pair);
  const centres = 'fromSums' in measure ? measure.centres : undefined;
  const signs = weight > 0 ? signsOf(index, centres) : undefined;
  return { by: 'sign', measure: { fromCounts: () => weight }, signs };
}
