import { indices, sharedArray, sortByKey } from './arrays.ts';
import { IdNumbers } from './id-numbers.ts';
import { orderOfIds } from './id-order.ts';
import type { RatingTable } from './ratings.ts';

/** A row without a time counts as older than any row with one. */
const NO_TIME = Number.NEGATIVE_INFINITY;

function doubled<T extends Int32Array | Float64Array>(column: T, type: new (size: number) => T): T {
  const larger = new type(2 * column.length);
  larger.set(column);
  return larger;
}

/** Sorts the ids, and renumbers `column` in place to match. */
function renumber({ ids }: IdNumbers, column: Int32Array): string[] {
  const order = orderOfIds(ids);
  const places = new Int32Array(ids.length);
  const sorted: string[] = new Array(ids.length);
  for (let place = 0; place < order.length; place++) {
    places[order[place]] = place;
    sorted[place] = ids[order[place]];
  }
  for (let row = 0; row < column.length; row++) column[row] = places[column[row]];
  return sorted;
}

function gather<T extends Int32Array | Float64Array>(column: T, rows: Int32Array, into: T): T {
  for (let i = 0; i < rows.length; i++) into[i] = column[rows[i]];
  return into;
}

/** Collects ratings in any order and turns them, once, into a table. */
export class RatingLog {
  readonly #userNumbers = new IdNumbers();
  readonly #itemNumbers = new IdNumbers();
  #users = new Int32Array(256);
  #items = new Int32Array(256);
  #values = new Float64Array(256);
  #times: Float64Array | undefined;
  #size = 0;
  #hasConflicts = false;

  /** How many rows were added, repeats included. */
  get size(): number {
    return this.#size;
  }

  /** Whether `toTable` had to choose between different ratings of one pair. */
  get hasConflicts(): boolean {
    return this.#hasConflicts;
  }

  add(user: string, item: string, rating: number, time = NO_TIME): void {
    const row = this.#size++;
    if (row === this.#users.length) this.#grow();
    this.#users[row] = this.#userNumbers.numberOf(user);
    this.#items[row] = this.#itemNumbers.numberOf(item);
    this.#values[row] = rating;
    if (time !== NO_TIME)
      this.#times ??= new Float64Array(this.#users.length).fill(NO_TIME, 0, row);
    if (this.#times) this.#times[row] = time;
  }

  /** Corrects the times added so far, for a reader that learns late how to read them. */
  mapTimes(correct: (time: number) => number): void {
    const times = this.#times?.subarray(0, this.#size);
    times?.set(times.map((time) => (time === NO_TIME ? time : correct(time))));
  }

  /** A repeated pair keeps its latest rating: by time, then the later row. */
  toTable({ keepTimes = true } = {}): RatingTable {
    const users = this.#users.subarray(0, this.#size);
    const items = this.#items.subarray(0, this.#size);
    const userIds = renumber(this.#userNumbers, users);
    const itemIds = renumber(this.#itemNumbers, items);
    const byItem = sortByKey(indices(this.#size), items, itemIds.length);
    const rows = this.#withoutRepeats(sortByKey(byItem, users, userIds.length));
    const times = keepTimes ? this.#times : undefined;
    return {
      userIds,
      itemIds,
      userCount: userIds.length,
      itemCount: itemIds.length,
      users: gather(users, rows, sharedArray(Int32Array, rows.length)),
      items: gather(items, rows, sharedArray(Int32Array, rows.length)),
      values: gather(this.#values, rows, sharedArray(Float64Array, rows.length)),
      ...(times && { times: gather(times, rows, new Float64Array(rows.length)) }),
    };
  }

  /** In `rows`, the repeats of a pair are adjacent and in the order they were added. */
  #withoutRepeats(rows: Int32Array): Int32Array {
    const [users, items, values, times] = [this.#users, this.#items, this.#values, this.#times];
    let kept = Math.min(1, rows.length);
    for (let i = 1; i < rows.length; i++) {
      const row = rows[i];
      const previous = rows[kept - 1];
      if (items[row] !== items[previous] || users[row] !== users[previous]) {
        rows[kept++] = row;
        continue;
      }
      if (values[row] !== values[previous]) this.#hasConflicts = true;
      if (!times || times[row] >= times[previous]) rows[kept - 1] = row;
    }
    return rows.subarray(0, kept);
  }

  #grow(): void {
    this.#users = doubled(this.#users, Int32Array);
    this.#items = doubled(this.#items, Int32Array);
    this.#values = doubled(this.#values, Float64Array);
    this.#times &&= doubled(this.#times, Float64Array);
  }
}
