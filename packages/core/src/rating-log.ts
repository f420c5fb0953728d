import { sharedArray, startsOf } from './arrays.ts';
import { GrowingColumn } from './growing-column.ts';
import { IdNumbers } from './id-numbers.ts';
import { orderOfIds } from './id-order.ts';
import type { RatingTable } from './ratings.ts';

/** A row without a time counts as older than any row with one. */
const NO_TIME = Number.NEGATIVE_INFINITY;

/** Sorts the ids and renumbers `column` to match. `starts` is where each id's rows start once grouped. */
function renumber({ ids }: IdNumbers, column: GrowingColumn) {
  const order = orderOfIds(ids);
  const places = new Int32Array(ids.length);
  const sorted: string[] = new Array(ids.length);
  for (let place = 0; place < order.length; place++) {
    places[order[place]] = place;
    sorted[place] = ids[order[place]];
  }
  const counts = new Int32Array(ids.length);
  for (let row = 0; row < column.length; row++) {
    const place = places[column.get(row)];
    column.set(row, place);
    counts[place]++;
  }
  return { ids: sorted, starts: startsOf(counts) };
}

/** Collects ratings in any order and turns them, once, into a table. */
export class RatingLog {
  readonly #userNumbers = new IdNumbers();
  readonly #itemNumbers = new IdNumbers();
  readonly #users = new GrowingColumn();
  readonly #items = new GrowingColumn();
  readonly #values = new GrowingColumn();
  /** Ends at the last row that has a time. */
  readonly #times = new GrowingColumn();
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
    if (time !== undefined) {
      while (this.#times.length < this.size) this.#times.push(NO_TIME);
      this.#times.push(time);
    }
    this.#users.push(this.#userNumbers.numberOf(user));
    this.#items.push(this.#itemNumbers.numberOf(item));
    this.#values.push(rating);
  }

  /** Corrects the times added so far, for a reader that learns late how to read them. */
  mapTimes(correct: (time: number) => number): void {
    for (let row = 0; row < this.#times.length; row++) {
      const time = this.#times.get(row);
      if (time !== NO_TIME) this.#times.set(row, correct(time));
    }
  }

  /** A repeated pair keeps its latest rating: by time, then the later row. */
  toTable({ keepTimes = true } = {}): RatingTable {
    const byUser = renumber(this.#userNumbers, this.#users);
    const byItem = renumber(this.#itemNumbers, this.#items);
    // Until they are filled, the table's two id columns are the room to sort row numbers in.
    const users = sharedArray(Int32Array, this.size);
    const items = sharedArray(Int32Array, this.size);
    this.#sortByItem(byItem.starts, items);
    const rows = this.#withoutRepeats(this.#sortByUser(items, byUser.starts, users));

    const hasTimes = keepTimes && this.#times.length > 0;
    const times = hasTimes
      ? new Float64Array(rows.length).map((_, i) => this.#timeOf(rows[i]))
      : undefined;
    const values = sharedArray(Float64Array, rows.length);
    this.#gather(rows, users, items, values);
    for (const column of [this.#users, this.#items, this.#values, this.#times]) column.release();
    return {
      userIds: byUser.ids,
      itemIds: byItem.ids,
      userCount: byUser.ids.length,
      itemCount: byItem.ids.length,
      users: users.subarray(0, rows.length),
      items: items.subarray(0, rows.length),
      values,
      ...(times && { times }),
    };
  }

  #timeOf(row: number): number {
    return row < this.#times.length ? this.#times.get(row) : NO_TIME;
  }

  /** The two passes of a stable radix sort. Each uses up its `starts`. */
  #sortByItem(starts: Int32Array, into: Int32Array): void {
    for (let row = 0; row < into.length; row++) into[starts[this.#items.get(row)]++] = row;
  }

  #sortByUser(rows: Int32Array, starts: Int32Array, into: Int32Array): Int32Array {
    for (let i = 0; i < rows.length; i++) into[starts[this.#users.get(rows[i])]++] = rows[i];
    return into;
  }

  /** In `rows`, the repeats of a pair are adjacent and in the order they were added. */
  #withoutRepeats(rows: Int32Array): Int32Array {
    const [users, items, values] = [this.#users, this.#items, this.#values];
    let kept = Math.min(1, rows.length);
    for (let i = 1; i < rows.length; i++) {
      const row = rows[i];
      const previous = rows[kept - 1];
      if (items.get(row) !== items.get(previous) || users.get(row) !== users.get(previous)) {
        rows[kept++] = row;
        continue;
      }
      if (values.get(row) !== values.get(previous)) this.#hasConflicts = true;
      if (this.#timeOf(row) >= this.#timeOf(previous)) rows[kept - 1] = row;
    }
    return rows.subarray(0, kept);
  }

  /** `rows` may share its memory with a column: each row number is read before it is overwritten. */
  #gather(rows: Int32Array, users: Int32Array, items: Int32Array, values: Float64Array): void {
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      users[i] = this.#users.get(row);
      items[i] = this.#items.get(row);
      values[i] = this.#values.get(row);
    }
  }
}
