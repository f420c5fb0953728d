import { entriesOf, lengthOf, type SparseRows } from '@sparsecf/sparse';
import type { Change } from '../../store/store.ts';
import { faded, stepsBack } from './history.ts';
import { type ListData, MOST_RATERS } from './list-data.ts';
import { byLength, tabled } from './memo.ts';
import type { FirstStage } from './shape.ts';
import { Shelf } from './shelf.ts';
import { TopSums } from './top-sums.ts';

const LINKS = 200;
/** An item's strongest links come first, in no order among themselves. */
export const STRONGEST = 50;
const ORDERED_LINKS = 100;

const UNPLACED = -1;
/** What a row counts for on average, if it may be at any of a user's steps: Σ 0.6^step is 2.5. */
const byChance = (items: number) => Math.fround(Math.min(1, 2.5 / items));

/** A count to its four leading bits, so that most new rows outdate only their own user's links. */
export const coarse = (count: number) => count & (-1 << Math.max(0, 28 - Math.clz32(count)));
// Sums of float32 numbers are exact in double precision, so the order of the raters does not show.
const raterWeight = tabled((items) => Math.fround((items + 1) ** -0.5));

/**
 * Each item's nearest items: w(i, j) = Σ c / ((|i| + 1)^0.6 · (|j| + 1)^β) over the users who
 * have both. None is stored. They are worked out from the rows when first needed.
 */
export class Links {
  /** c is 1 / √(the user's items + 1). */
  readonly together: Shelf;
  /** c fades with the steps between i and a later j. */
  readonly after: Shelf;
  /** The same for an earlier j. Items of one time are both after and before each other. */
  readonly before: Shelf;

  readonly #rows: ListData;
  readonly #longestUser: number;
  readonly #sums: TopSums;
  readonly #itself = new Int32Array(1);
  /** A row for each user, whose `keys` say how many steps back each of their items is. */
  readonly #steps: Shelf;
  readonly #targetWeight: (raters: number) => number;
  #targetWeights: Float64Array | undefined;

  /** Rows at `lastTime` have no known order. */
  constructor(rows: ListData, { longestUser, beta }: FirstStage, lastTime: number) {
    const { byUser, byItem } = rows.matrix;
    this.#rows = rows;
    this.#longestUser = longestUser;
    this.#steps = new Shelf(byUser.ends.length, 1, (user) => {
      const times = entriesOf(rows.matrix.times as SparseRows, user).values;
      const steps = stepsBack(times).map((step, i) => (times[i] === lastTime ? UNPLACED : step));
      const start = this.#steps.claim(user, steps.length);
      this.#steps.keys.set(steps, start);
    });
    this.#targetWeight = tabled((raters) => (coarse(raters) + 1) ** -beta);
    this.#sums = new TopSums(rows.bind, rows.itemPrecedes);
    const shelfOf = (count: number, addRater: (rater: number, item: number) => void) => {
      const shelf: Shelf = new Shelf(byItem.ends.length, count, (item) => {
        this.#addRaters(item, addRater);
        this.#keepBest(item, count, shelf);
      });
      return shelf;
    };
    this.together = shelfOf(LINKS, (rater) =>
      this.#sums.addToEach(byUser, rater, raterWeight(lengthOf(byUser, rater))),
    );
    this.after = shelfOf(ORDERED_LINKS, (rater, item) => this.#addNear(rater, item, 1));
    this.before = shelfOf(ORDERED_LINKS, (rater, item) => this.#addNear(rater, item, -1));
  }

  /** How near a rater's `item` is to the end of their history, from 0 to 1. */
  latenessOf(rater: number, item: number): number {
    const step = this.#stepOf(rater, item);
    return step === UNPLACED ? byChance(lengthOf(this.#steps, rater)) : faded(step);
  }

  /** Returns the items whose links were outdated. */
  changed({ user, items }: Change): Set<number> {
    const { byUser, byItem } = this.#rows.matrix;
    const raters = new Set([user]);
    for (const item of items) {
      const count = lengthOf(byItem, item);
      if (coarse(count - 1) === coarse(count + 1)) continue;
      for (const rater of entriesOf(byItem, item).keys) raters.add(rater);
    }
    const outdated = new Set(items);
    for (const rater of raters) {
      if (rater !== user && lengthOf(byUser, rater) > this.#longestUser) continue;
      for (const item of entriesOf(byUser, rater).keys) outdated.add(item);
    }
    for (const shelf of [this.together, this.after, this.before]) shelf.drop(outdated);
    this.#steps.drop([user]);
    this.#targetWeights = undefined;
    return outdated;
  }

  #addRaters(item: number, addRater: (rater: number, item: number) => void): void {
    const { byUser, byItem } = this.#rows.matrix;
    const { starts, ends, keys } = byItem;
    this.#sums.begin(ends.length, this.#itself.fill(item));
    for (let at = Math.max(starts[item], ends[item] - MOST_RATERS); at < ends[item]; at++) {
      if (lengthOf(byUser, keys[at]) <= this.#longestUser) addRater(keys[at], item);
    }
  }

  #keepBest(item: number, count: number, shelf: Shelf): void {
    const { matrix, bind } = this.#rows;
    this.#targetWeights ??= byLength(matrix.byItem, this.#targetWeight);
    this.#sums.scale(this.#targetWeights);
    const length = this.#sums.select(count, STRONGEST);
    const raters = lengthOf(matrix.byItem, item);
    const own = Math.max(1, raters / MOST_RATERS) / (raters + 1) ** 0.6;
    const start = shelf.claim(item, length);
    const { keys, sums } = this.#sums;
    bind(copying, keys, sums, shelf.keys, shelf.values)(start, length, own);
  }

  #stepOf(rater: number, item: number): number {
    const { starts, keys } = this.#rows.matrix.byUser;
    const steps = this.#steps.prepare([rater]);
    return steps.keys[steps.starts[rater] + keys.indexOf(item, starts[rater]) - starts[rater]];
  }

  #addNear(rater: number, item: number, side: number): void {
    const { starts, ends, keys } = this.#rows.matrix.byUser;
    const own = this.#stepOf(rater, item);
    const [first, length] = [starts[rater], ends[rater] - starts[rater]];
    for (let i = 0, from = this.#steps.starts[rater]; i < length; i++) {
      const step = this.#steps.keys[from + i];
      const gap = side * (own - step);
      const near = gap < 0 ? 0 : faded(Math.max(0, gap - 1));
      const weight = own === UNPLACED || step === UNPLACED ? byChance(length) : near;
      if (weight > 0) this.#sums.add(keys[first + i], weight);
    }
  }
}

function copying(from: Int32Array, sums: Float64Array, keys: Int32Array, values: Float32Array) {
  return (start: number, length: number, factor: number) => {
    for (let i = 0; i < length; i++) {
      keys[start + i] = from[i];
      values[start + i] = factor * sums[from[i]];
    }
  };
}
