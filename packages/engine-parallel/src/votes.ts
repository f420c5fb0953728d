import type { FoldIndex } from './fold-index.ts';
import type { Overlap } from './overlap.ts';

/** The ratings that the overlap's users gave to one user's test items. Every setting draws on them. */
export class Votes {
  /** The votes on test item t end at `ends[t]`, and start where those on the one before end. */
  readonly ends: Int32Array;
  testCount = 0;
  readonly slots: Int32Array;
  readonly ratings: Float64Array;
  /** The slots that have a vote, each once. Only their places in the order matter. */
  readonly voters: Int32Array;
  voterCount = 0;
  readonly isVoter: Uint8Array;

  readonly #index: FoldIndex;
  readonly #overlap: Overlap;
  #count = 0;

  constructor(index: FoldIndex, overlap: Overlap) {
    this.#index = index;
    this.#overlap = overlap;
    this.ends = new Int32Array(index.byItem.starts.length);
    this.slots = new Int32Array(index.byItem.keys.length);
    this.ratings = new Float64Array(index.byItem.keys.length);
    this.voters = new Int32Array(index.counts.length);
    this.isVoter = new Uint8Array(index.counts.length);
  }

  clear(): void {
    const { voters, voterCount, isVoter } = this;
    for (let i = 0; i < voterCount; i++) isVoter[voters[i]] = 0;
    this.voterCount = 0;
    this.testCount = 0;
    this.#count = 0;
  }

  /** Adds the votes on one more test item. */
  collect(item: number): void {
    const { starts, keys: raters, values } = this.#index.byItem;
    const { marks, base } = this.#overlap;
    const { slots, ratings, voters, isVoter } = this;
    let count = this.#count;
    let voterCount = this.voterCount;
    for (let entry = starts[item], end = starts[item + 1]; entry < end; entry++) {
      const slot = marks[raters[entry]] - base;
      if (slot < 0) continue;
      slots[count] = slot;
      ratings[count++] = values[entry];
      voters[voterCount] = slot;
      voterCount += 1 - isVoter[slot];
      isVoter[slot] = 1;
    }
    this.#count = count;
    this.voterCount = voterCount;
    this.ends[this.testCount++] = count;
  }
}
