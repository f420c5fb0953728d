import { indices, sharedArray, sortByKey } from './arrays.ts';
import type { RatingTable } from './ratings.ts';

/** Numbers ids as they first appear. */
class IdNumbers {
  readonly #numbers = new Map<string, number>();

  numberOf(id: string): number {
    let number = this.#numbers.get(id);
    if (number === undefined) {
      number = this.#numbers.size;
      this.#numbers.set(id, number);
    }
    return number;
  }

  /** The ids in ascending order, and `column` renumbered to match. */
  sorted(column: readonly number[]): { ids: string[]; column: Int32Array } {
    const ids = [...this.#numbers.keys()].sort();
    const places = new Int32Array(ids.length);
    for (const [place, id] of ids.entries()) places[this.numberOf(id)] = place;
    return { ids, column: Int32Array.from(column, (number) => places[number]) };
  }
}

/** Collects ratings in any order and turns them into a table. */
export class RatingLog {
  readonly #userNumbers = new IdNumbers();
  readonly #itemNumbers = new IdNumbers();
  readonly #users: number[] = [];
  readonly #items: number[] = [];
  readonly #values: number[] = [];

  add(user: string, item: string, rating: number): void {
    this.#users.push(this.#userNumbers.numberOf(user));
    this.#items.push(this.#itemNumbers.numberOf(item));
    this.#values.push(rating);
  }

  /** A repeated pair keeps its latest rating. */
  toTable(): RatingTable {
    const { ids: userIds, column: users } = this.#userNumbers.sorted(this.#users);
    const { ids: itemIds, column: items } = this.#itemNumbers.sorted(this.#items);
    const byItem = sortByKey(indices(users.length), items, itemIds.length);
    const rows = sortByKey(byItem, users, userIds.length).filter(
      (row, i, all) => users[row] !== users[all[i + 1]] || items[row] !== items[all[i + 1]],
    );
    const table = {
      userIds,
      itemIds,
      userCount: userIds.length,
      itemCount: itemIds.length,
      users: sharedArray(Int32Array, rows.length),
      items: sharedArray(Int32Array, rows.length),
      values: sharedArray(Float64Array, rows.length),
    };
    for (const [i, row] of rows.entries()) {
      table.users[i] = users[row];
      table.items[i] = items[row];
      table.values[i] = this.#values[row];
    }
    return table;
  }
}
