import {
  limitOf,
  type Measure,
  measurePair,
  type Neighbour,
  type PairRatings,
  type Resolved,
  roundSimilarity,
  type Selector,
  type Setting,
} from '@sparsecf/core';
import type { Profile } from './profiles.ts';

/** Compares the user with every other user, and keeps those who share an item. */
export function pairsOf(user: number, profiles: readonly Profile[]): PairRatings[] {
  const own = [...profiles[user]];
  const pairs: PairRatings[] = [];
  for (const [other, theirs] of profiles.entries()) {
    const shared = own.filter(([item]) => theirs.has(item));
    if (other === user || shared.length === 0) continue;
    pairs.push({
      user,
      other,
      n: shared.length,
      userCount: own.length,
      otherCount: theirs.size,
      items: new Int32Array(shared.map(([item]) => item)),
      x: new Float64Array(shared.map(([, rating]) => rating)),
      y: new Float64Array(shared.map(([item]) => theirs.get(item) as number)),
    });
  }
  return pairs;
}

/** Those with a similarity above 0 whom the selector admits, best first. */
export function rankCandidates(
  pairs: readonly PairRatings[],
  measure: Measure,
  { component: selector, parameters }: Resolved<Selector>,
  tieOrder: Int32Array | undefined,
): Neighbour[] {
  const tiePlaces = new Map(Array.from(tieOrder ?? [], (user, place) => [user, place]));
  return pairs
    .flatMap((pair) => {
      const { other, n, userCount, otherCount } = pair;
      const weight = measurePair(measure, pair);
      const candidate = { similarity: roundSimilarity(weight), coItems: n, userCount, otherCount };
      const admitted =
        candidate.similarity > 0 && (selector.admits?.(candidate, parameters) ?? true);
      if (!admitted) return [];
      return { other, weight, candidate, priority: selector.priority(candidate, parameters) };
    })
    .sort(
      (a, b) =>
        b.priority - a.priority ||
        b.candidate.similarity - a.candidate.similarity ||
        b.candidate.coItems - a.candidate.coItems ||
        (tiePlaces.get(a.other) ?? 0) - (tiePlaces.get(b.other) ?? 0) ||
        b.candidate.otherCount - a.candidate.otherCount ||
        a.other - b.other,
    )
    .map(({ other, weight, candidate }) => ({
      user: other,
      similarity: weight,
      coItems: candidate.coItems,
    }));
}

/** Who votes on an item. */
export function votersOf(
  candidates: readonly Neighbour[],
  hasRated: (neighbour: Neighbour) => boolean,
  { scope, k }: Setting,
): Neighbour[] {
  return scope === 'global'
    ? candidates.slice(0, limitOf(k)).filter(hasRated)
    : candidates.filter(hasRated).slice(0, limitOf(k));
}
