import {
  type Measure,
  measurePair,
  type Registry,
  type Resolved,
  resolveSelector,
  resolveSimilarity,
  roundSimilarity,
  type Selector,
  type Setting,
} from '@sparsecf/core';
import type { CoRatings } from './co-ratings.ts';
import type { FastPaths } from './fast-paths.ts';
import { type FoldIndex, trainingOf } from './fold-index.ts';
import { type RateSlots, rateSlotsFor } from './rate-slots.ts';
import { type Signs, signsOf } from './tied-block.ts';
import type { Workspace } from './workspace.ts';

/** One similarity with one selector, on one fold. */
export interface Ranking {
  readonly measure: Measure;
  readonly rateSlots: RateSlots;
  /** Set if those with one co-item need no rating one by one. */
  readonly singles: Singles | undefined;
}

/** The keys that all candidates with one co-item have. With a similarity of 0, there are none. */
export interface Singles {
  readonly priority: number;
  readonly similarity: number;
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
  return () => {
    const measure = similarity.component.measure(
      trainingOf(workspace.index),
      similarity.parameters,
    );
    const ties =
      fastPaths.tiedBlock && measure.signDecidesOneItem && selector.component.ignoresCounts;
    const singles = ties ? singlesOf(workspace.index, measure, selector) : undefined;
    return { measure, rateSlots, singles };
  };
}

export function pairingOf({ similarity, selector }: Setting): string {
  return `${similarity} ${selector}`;
}

/** Learns the keys by rating one pair that has them. */
function singlesOf(index: FoldIndex, measure: Measure, selector: Resolved<Selector>): Singles {
  const { component, parameters } = selector;
  const one = Float64Array.of(1);
  const counts = { userCount: 1, otherCount: 1 };
  const pair = { user: 0, other: 0, n: 1, x: one, y: one, ...counts };
  const similarity = roundSimilarity(measurePair({ ...measure, centres: undefined }, pair));
  const candidate = { similarity, coItems: 1, ...counts };
  if (!(similarity > 0 && (component.admits?.(candidate, parameters) ?? true))) {
    return { priority: 0, similarity: 0, signs: undefined };
  }
  const signs = signsOf(index, 'fromSums' in measure ? measure.centres : undefined);
  return { priority: component.priority(candidate, parameters), similarity, signs };
}
