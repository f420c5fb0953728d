import {
  lowerBound,
  type Measure,
  measurePair,
  type Registry,
  resolveSelector,
  resolveSimilarity,
  roundSimilarity,
  type Setting,
} from '@sparsecf/core';
import { trainingOf } from './fold-index.ts';
import { type RateSlots, type RatingJob, rateSlotsFor } from './rate-slots.ts';
import { NO_TIER } from './standings.ts';
import type { SumTable } from './sum-table.ts';
import { TiedBlock } from './tied-block.ts';
import type { Workspace } from './workspace.ts';

/** One similarity with one selector: it rates the current user's overlap and puts voters in tiers. */
export class Ranking {
  readonly #workspace: Workspace;
  readonly #job: RatingJob;
  readonly #rateSlots: RateSlots;
  readonly #table: SumTable | undefined;
  /** Set if single overlaps need no rating one by one. Without `block`, none is a candidate. */
  readonly #singles: Singles | undefined;
  readonly #singleVoters: Int32Array;

  /** `standings.members` holds the candidates rated one by one, and then the block's voters. */
  #ratedEnd = 0;
  #blockVotersEnd = 0;
  #blockSize = 0;

  constructor(workspace: Workspace, setting: Setting, registry: Registry) {
    const { index, overlap, standings, coRatings, fastPaths } = workspace;
    const similarity = resolveSimilarity(registry, setting.similarity);
    const selector = resolveSelector(registry, setting.selector);
    const measure = similarity.component.measure(trainingOf(index), similarity.parameters);
    this.#workspace = workspace;
    this.#table = workspace.provideFor(measure);
    this.#rateSlots = rateSlotsFor(`${similarity.component.name} ${selector.component.name}`);
    this.#singleVoters = new Int32Array(index.counts.length);
    this.#job = {
      measure,
      selector: selector.component,
      selectorParameters: selector.parameters,
      round: roundSimilarity,
      noTier: NO_TIER,
      counts: index.counts,
      overlap,
      standings,
      sums: this.#table?.sums ?? new Float64Array(0),
      coRatings,
    };
    if (fastPaths.tiedBlock && measure.signDecidesOneItem && selector.component.ignoresCounts) {
      this.#singles = singlesOf(workspace, this.#job);
    }
  }

  /** Gives every voter a weight, and returns the number of candidates. */
  rate(): number {
    const { overlap, votes, everySlot } = this.#workspace;
    if (this.#singles === undefined || !overlap.recorded) {
      if (overlap.recorded) this.#table?.sumSingles(everySlot, overlap.size);
      this.#ratedEnd = this.#rateSlots(this.#job, everySlot, overlap.size, 0);
      this.#blockVotersEnd = this.#ratedEnd;
      this.#blockSize = 0;
      return this.#ratedEnd;
    }

    const singleVoters = this.#singleVoters;
    let count = 0;
    for (let i = 0; i < votes.voterCount; i++) {
      singleVoters[count] = votes.voters[i];
      count += +(overlap.coItems[votes.voters[i]] === 1);
    }
    this.#table?.sumSingles(singleVoters, count);
    this.#ratedEnd = this.#rateSlots(this.#job, overlap.repeated, overlap.repeatedCount, 0);
    this.#blockVotersEnd = this.#rateSlots(this.#job, singleVoters, count, this.#ratedEnd);
    this.#blockSize = this.#singles.block?.size() ?? 0;
    return this.#ratedEnd + this.#blockSize;
  }

  /** Puts the voters in tiers by their places among all candidates. Once after each `rate`. */
  assignTiers(limits: Float64Array, cutOffs: Float64Array): void {
    const { standings, overlap } = this.#workspace;
    const { members, tiers } = standings;
    const singles = this.#singles;
    if (singles?.block === undefined || this.#blockSize === 0) {
      standings.assignTiers(0, this.#ratedEnd, 0, limits);
      return;
    }

    const ahead = this.#moveAheadOf(singles);
    standings.assignTiers(0, ahead, 0, limits);
    standings.assignTiers(ahead, this.#ratedEnd, ahead + this.#blockSize, limits);
    if (this.#blockVotersEnd === this.#ratedEnd) return;
    singles.block.findCutOffs(limits, ahead, this.#blockSize, cutOffs);
    for (let i = this.#ratedEnd; i < this.#blockVotersEnd; i++) {
      tiers[members[i]] = lowerBound(cutOffs, overlap.others[members[i]] + 1);
    }
  }

  /** Moves the members who come before the block to the front, and counts them. */
  #moveAheadOf({ priority, similarity }: Singles): number {
    const { members, keys } = this.#workspace.standings;
    let ahead = 0;
    for (let i = 0; i < this.#ratedEnd; i++) {
      const slot = members[i];
      // On equal keys a member wins, for it has more co-items than the block's one.
      const lead = keys[4 * slot] - priority || keys[4 * slot + 1] - similarity;
      if (lead < 0) continue;
      members[i] = members[ahead];
      members[ahead++] = slot;
    }
    return ahead;
  }
}

/** The keys that all candidates with one co-item have, and the block that they form. */
interface Singles {
  readonly priority: number;
  readonly similarity: number;
  readonly block: TiedBlock | undefined;
}

/** Learns the block's keys by rating one pair that belongs in it. */
function singlesOf({ index, overlap }: Workspace, job: RatingJob): Singles {
  const { measure, selector, selectorParameters } = job;
  const centres = 'fromSums' in measure ? measure.centres : undefined;
  const uncentred: Measure = { ...measure, centres: undefined };
  const one = Float64Array.of(1);
  const counts = { userCount: 1, otherCount: 1 };
  const similarity = roundSimilarity(
    measurePair(uncentred, { user: 0, other: 0, n: 1, x: one, y: one, ...counts }),
  );
  const candidate = { similarity, coItems: 1, ...counts };
  if (!(similarity > 0) || selector.admits?.(candidate, selectorParameters) === false) {
    return { priority: 0, similarity: 0, block: undefined };
  }
  const priority = selector.priority(candidate, selectorParameters);
  return { priority, similarity, block: new TiedBlock(index, overlap, centres) };
}
