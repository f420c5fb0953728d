import type { FoldIndex } from './fold-index.ts';

/**
 * Those who share an item with one user, each in a numbered slot. All that the kernel learns about
 * them is kept by slot, so its working memory stays small and nothing needs clearing between users.
 */
export class Overlap {
  user = 0;
  size = 0;
  /** Who is in each slot. */
  readonly others: Int32Array;
  readonly coItems: Int32Array;

  /** False after a dense walk, which leaves the entries below unrecorded. */
  recorded = true;
  /** Each slot's first co-rated item, as an entry of `byUser` and an entry of `byItem`. */
  readonly firstOwn: Int32Array;
  readonly firstTheirs: Int32Array;
  /** The slots with more than one co-rated item. */
  readonly repeated: Int32Array;
  repeatedCount = 0;
  /** Their later co-rated items in item order, as triples: slot, own entry, their entry. */
  readonly later: Int32Array;
  laterEnd = 0;

  /** User v is in slot `marks[v] − base`. Older marks are below `base`. */
  readonly marks: Int32Array;
  base = 1;

  readonly #index: FoldIndex;

  constructor(index: FoldIndex) {
    const userCount = index.counts.length;
    this.#index = index;
    this.others = new Int32Array(userCount);
    this.coItems = new Int32Array(userCount);
    this.firstOwn = new Int32Array(userCount);
    this.firstTheirs = new Int32Array(userCount);
    this.repeated = new Int32Array(userCount);
    this.marks = new Int32Array(userCount);
    // Sized for the worst case. Pages that are never written cost no memory.
    this.later = new Int32Array(3 * index.byItem.keys.length);
  }

  /** Empties the slots. */
  begin(user: number, recorded: boolean): void {
    this.base += this.size;
    if (this.base > 2 ** 30 - this.marks.length) {
      this.marks.fill(0);
      this.base = 1;
    }
    this.user = user;
    this.recorded = recorded;
    this.size = 0;
  }

  /** Fills the slots by walking the rater list of each of the user's items. */
  walk(user: number): void {
    this.begin(user, true);
    const { others, coItems, firstOwn, firstTheirs, repeated, later, marks, base } = this;
    const { starts: userStarts, keys: items } = this.#index.byUser;
    const { starts: itemStarts, keys: raters } = this.#index.byItem;
    let size = 0;
    let repeatedCount = 0;
    let laterEnd = 0;

    // Marking the user as seen moves the test for "not oneself" out of the common branch.
    marks[user] = base;
    for (let own = userStarts[user]; own < userStarts[user + 1]; own++) {
      const end = itemStarts[items[own] + 1];
      for (let theirs = itemStarts[items[own]]; theirs < end; theirs++) {
        const other = raters[theirs];
        const slot = marks[other] - base;
        if (slot < 0) {
          marks[other] = base + size;
          others[size] = other;
          coItems[size] = 1;
          firstOwn[size] = own;
          firstTheirs[size] = theirs;
          size++;
        } else if (other !== user) {
          repeated[repeatedCount] = slot;
          repeatedCount += +(coItems[slot]++ === 1);
          later[laterEnd++] = slot;
          later[laterEnd++] = own;
          later[laterEnd++] = theirs;
        }
      }
    }
    marks[user] = 0;
    this.size = size;
    this.repeatedCount = repeatedCount;
    this.laterEnd = laterEnd;
  }
}
