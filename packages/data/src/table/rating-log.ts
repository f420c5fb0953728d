import type { Events, Hints, RatingTable } from '@sparsecf/core';
import { countEach, gathered, sharedArray, startsOf } from '@sparsecf/sparse';
import { GrowingColumn } from './growing-column.ts';
import { IdNumbers, type IdSpans } from './id-numbers.ts';
import { orderOfIds } from './id-order.ts';

/** A row without a time counts as older than any row with one. */
const NO_TIME = Number.NEGATIVE_INFINITY;

/** Sorts the ids and renumbers `column` to match. `starts` is where each id's rows start once grouped. */
function renumber({ store }: IdNumbers, column: Int32Array) {
  const order = orderOfIds(store);
  const numbers = new Int32Array(order.length);
  for (let i = 0; i < order.length; i++) numbers[store.numberAt(order[i])] = i;
  gathered(numbers, column, column);
  return { ids: store.idsAt(order), starts: startsOf(countEach(column, order.length)) };
}

/** A stable radix sort's first pass, which pairs each row with its user. It leaves `next` at the ends. */
function sortByItem(
  users: Int32Array,
  items: Int32Array,
  next: Int32Array,
  pairs: Int32Array,
): void {
  for (let row = 0; row < items.length; row++) {
    const at = 2 * next[items[row]]++;
    pairs[at] = row;
    pairs[at + 1] = users[row];
  }
}

/** The second pass, which gives the rows and their items. It too leaves `next` at the ends. */
function sortByUser(
  pairs: Int32Array,
  itemEnds: Int32Array,
  next: Int32Array,
  { rows, items }: { rows: Int32Array; items: Int32Array },
): void {
  for (let item = 0, at = 0; at < rows.length; item++) {
    const end = itemEnds[item];
    for (; at < end; at++) {
      const place = next[pairs[2 * at + 1]]++;
      rows[place] = pairs[2 * at];
      items[place] = item;
    }
  }
}

function fillUsers(users: Int32Array, ends: Int32Array): void {
  for (let user = 0, at = 0; at < users.length; user++) {
    while (at < ends[user]) users[at++] = user;
  }
}

/** Deals with the repeats among sorted rows, and says how many rows are left. */
type Settling = (rows: Int32Array, items: Int32Array, userEnds: Int32Array) => number;

/** Collects ratings in any order and turns them, once, into a table. */
export class RatingLog {
  readonly #userNumbers = new IdNumbers();
  readonly #itemNumbers = new IdNumbers();
  readonly #users = new GrowingColumn(Int32Array);
  readonly #items = new GrowingColumn(Int32Array);
  readonly #values = new GrowingColumn(Float64Array);
  /** Ends at the last row that has a time. */
  readonly #times = new GrowingColumn(Float64Array);
  #hasConflicts = false;

  /** How many rows were added, repeats included. */
  get size(): number {
    return this.#values.length;
  }

  /** Whether `toTable` had to choose between different ratings of one pair. */
  get hasConflicts(): boolean {
    return this.#hasConflicts;
  }

  add(user: string, item: string, rating: number, time?: number): void {
    this.addRating(rating, time);
    this.#users.push(this.#userNumbers.numberOf(user));
    this.#items.push(this.#itemNumbers.numberOf(item));
  }

  /** Adds a row whose ids `addIds` will bring, before the next `add`. */
  addRating(rating: number, time: number | undefined): void {
    if (time !== undefined) {
      while (this.#times.length < this.size) this.#times.push(NO_TIME);
      this.#times.push(time);
    }
    this.#values.push(rating);
  }

  /** The same for many rows that have neither a rating nor a time. */
  addOnes(count: number): void {
    this.#values.repeat(1, count);
  }

  /** Gives their ids to the rows that have none yet, without making a string of each. */
  addIds(users: IdSpans, items: IdSpans): void {
    const count = this.size - this.#users.length;
    this.#userNumbers.numberAll(users, count, this.#users);
    this.#itemNumbers.numberAll(items, count, this.#items);
  }

  /** Corrects the times added so far, for a reader that learns late how to read them. */
  mapTimes(correct: (time: number) => number): void {
    for (const block of this.#times.blocks()) {
      block.set(block.map((time) => (time === NO_TIME ? time : correct(time))));
    }
  }

  /** A repeated pair keeps its latest rating: by time, then the later row. */
  toTable({ keepTimes = true, keepEvents = false } = {}): RatingTable {
    return this.#sorted(keepTimes, keepEvents, this.#dropRepeats);
  }

  /** Every row stays. */
  toHints(keepTimes: boolean): Hints {
    return this.#sorted(keepTimes, false, this.#orderRepeats);
  }

  #sorted(keepTimes: boolean, keepEvents: boolean, settle: Settling): RatingTable {
    const { size } = this;
    const users = this.#users.moveInto(sharedArray(Int32Array, size));
    const items = this.#items.moveInto(sharedArray(Int32Array, size));
    const byUser = renumber(this.#userNumbers, users);
    const byItem = renumber(this.#itemNumbers, items);

    // Until they are filled, the columns of values and users are the room to sort row numbers in.
    const values = sharedArray(Float64Array, size);
    const pairs = new Int32Array(values.buffer);
    sortByItem(users, items, byItem.starts, pairs);
    sortByUser(pairs, byItem.starts, byUser.starts, { rows: users, items });
    const hasTimes = keepTimes && this.#times.length > 0;
    const events = keepEvents && this.#eventsOf(users, items, byUser.starts, hasTimes);
    const rows = users.subarray(0, settle.call(this, users, items, byUser.starts));

    const times = hasTimes && this.#gatherTimes(rows);
    this.#gatherValues(rows, values);
    fillUsers(rows, byUser.starts);
    this.#values.release();
    this.#times.release();
    return {
      userIds: byUser.ids,
      itemIds: byItem.ids,
      userCount: byUser.ids.length,
      itemCount: byItem.ids.length,
      users: users.subarray(0, rows.length),
      items: items.subarray(0, rows.length),
      values: values.subarray(0, rows.length),
      ...(times && { times }),
      ...(events && { events }),
    };
  }

  #timeOf(row: number): number {
    return row < this.#times.length ? this.#times.get(row) : NO_TIME;
  }

  /** A row without a time gets the earliest one, so that all are finite. */
  #gatherTimes(rows: Int32Array): Float64Array {
    let earliest = Number.POSITIVE_INFINITY;
    for (const block of this.#times.blocks()) {
      for (const time of block) if (time !== NO_TIME && time < earliest) earliest = time;
    }
    const times = sharedArray(Float64Array, rows.length);
    for (let i = 0; i < rows.length; i++) times[i] = Math.max(earliest, this.#timeOf(rows[i]));
    return times;
  }

  /** `rows` are sorted by user and item, and still have their repeats. */
  #eventsOf(rows: Int32Array, items: Int32Array, userEnds: Int32Array, hasTimes: boolean): Events {
    const times = hasTimes && this.#gatherTimes(rows);
    const starts = sharedArray(Int32Array, rows.length + 1);
    let pairs = 0;
    for (let user = 0, at = 0; at < rows.length;) {
      const start = at;
      while (at < userEnds[user] && items[at] === items[start]) at++;
      if (at === userEnds[user]) user++;
      starts[++pairs] = at;
      if (times && at - start > 1) times.subarray(start, at).sort();
    }
    return { starts: starts.subarray(0, pairs + 1), ...(times && { times }) };
  }

  /**
   * The repeats of a pair are adjacent, and in the order they were added. Counts what is kept, and
   * moves the users' ends to match.
   */
  #dropRepeats(rows: Int32Array, items: Int32Array, userEnds: Int32Array): number {
    let kept = 0;
    for (let user = 0, at = 0; at < rows.length; user++) {
      for (let previousItem = -1; at < userEnds[user]; at++) {
        if (items[at] === previousItem) {
          rows[kept - 1] = this.#latestOf(rows[kept - 1], rows[at]);
        } else {
          previousItem = items[at];
          items[kept] = previousItem;
          rows[kept++] = rows[at];
        }
      }
      userEnds[user] = kept;
    }
    return kept;
  }

  /** By time. At one time the heavier comes first, so that the order of a file does not show. */
  #orderRepeats(rows: Int32Array, items: Int32Array, userEnds: Int32Array): number {
    const { starts } = this.#eventsOf(rows, items, userEnds, false);
    const compare = (a: number, b: number) =>
      this.#timeOf(a) - this.#timeOf(b) || this.#values.get(b) - this.#values.get(a);
    for (let pair = 1; pair < starts.length; pair++) {
      rows.subarray(starts[pair - 1], starts[pair]).sort(compare);
    }
    return rows.length;
  }

  #latestOf(earlierRow: number, laterRow: number): number {
    if (this.#values.get(laterRow) !== this.#values.get(earlierRow)) this.#hasConflicts = true;
    return this.#timeOf(laterRow) >= this.#timeOf(earlierRow) ? laterRow : earlierRow;
  }

  #gatherValues(rows: Int32Array, values: Float64Array): void {
    for (let i = 0; i < rows.length; i++) values[i] = this.#values.get(rows[i]);
  }
}
