import { indices, type Measure } from '@sparsecf/core';
import { CoRatings } from './co-ratings.ts';
import { DenseWalk } from './dense-walk.ts';
import type { FastPaths } from './fast-paths.ts';
import type { FoldIndex } from './fold-index.ts';
import { Overlap } from './overlap.ts';
import { Standings } from './standings.ts';
import { SumTable } from './sum-table.ts';
import { Votes } from './votes.ts';

/** One thread's working memory, and the walk that fills it for a user. All settings share it. */
export class Workspace {
  readonly index: FoldIndex;
  readonly fastPaths: FastPaths;
  readonly overlap: Overlap;
  readonly votes: Votes;
  readonly standings: Standings;
  readonly coRatings: CoRatings;
  /** 0, 1, 2, … */
  readonly everySlot: Int32Array;

  readonly #denseWalk: DenseWalk;
  readonly #tables: SumTable[] = [];
  #needsRatings = false;

  constructor(index: FoldIndex, fastPaths: FastPaths) {
    this.index = index;
    this.fastPaths = fastPaths;
    this.overlap = new Overlap(index);
    this.votes = new Votes(index, this.overlap);
    this.standings = new Standings(this.votes.isVoter);
    this.coRatings = new CoRatings(index, this.overlap);
    this.everySlot = indices(index.counts.length);
    this.#denseWalk = new DenseWalk(index, this.overlap, fastPaths.packedSums);
  }

  /** Makes every later walk gather what the measure needs. Gives its table, if it is from sums. */
  provideFor(measure: Measure): SumTable | undefined {
    if ('fromRatings' in measure) this.#needsRatings = true;
    if (!('fromSums' in measure)) return undefined;
    const shared = this.#tables.find(({ centres }) => centres === measure.centres);
    if (shared) return shared;
    this.#tables.push(new SumTable(this.index, this.overlap, measure.centres));
    return this.#tables.at(-1);
  }

  /** Finds the user's overlap, and returns the number of rater-list entries that it rests on. */
  walk(user: number): number {
    const { byUser, byItem, counts } = this.index;
    let entries = 0;
    for (let own = byUser.starts[user]; own < byUser.starts[user + 1]; own++) {
      entries += byItem.starts[byUser.keys[own] + 1] - byItem.starts[byUser.keys[own]];
    }

    this.votes.clear();
    if (entries >= this.fastPaths.denseWalkFrom * counts.length && !this.#needsRatings) {
      // The dense walk counts co-items beside the sums, so it needs a table even if no measure does.
      if (this.#tables.length === 0) this.provideFor({ fromSums: () => 0 });
      for (const table of this.#tables) this.#denseWalk.walk(user, table);
    } else {
      this.overlap.walk(user);
      for (const table of this.#tables) table.sumRepeated();
      if (this.#needsRatings) this.coRatings.group();
    }
    return entries;
  }
}
