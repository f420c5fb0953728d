import { entriesOf, type SparseRows, topK, valueAt } from '@sparsecf/sparse';
import type { ListData } from './list-data.ts';
import { Memo } from './memo.ts';

/** In horizons. With a horizon of 30 days, they are 3, 15 and 60 days. */
const HALF_LIVES = { short: 0.1, medium: 0.5, long: 2 };
export type Span = keyof typeof HALF_LIVES;

/** An item's latest time, and its likes as they had faded by then. */
type Course = Record<'latest' | Span, number>;

/** How much each item is liked lately. "Now" is the time of the latest row, never the clock's. */
export class Trends {
  /** The span that the model learned to look ahead, in the unit of the times. */
  readonly horizon: number;
  readonly #rows: Pick<ListData, 'matrix' | 'popularity'>;
  readonly #timeOf: ListData['firstTimeOf'];
  readonly #courses = new Memo((item) => this.#courseOf(item));
  #now: number | undefined;
  #leaders: { count: number; items: number[] } | undefined;

  /** A like counts from its latest time, unless `timeOf` gives another. */
  constructor(
    rows: Pick<ListData, 'matrix' | 'popularity'>,
    horizon: number,
    timeOf?: ListData['firstTimeOf'],
  ) {
    this.#timeOf = timeOf;
    this.#rows = rows;
    this.horizon = horizon;
  }

  get now(): number {
    this.#now ??= this.#known().reduce(
      (now, item) => Math.max(now, this.#courses.of(item).latest),
      -Infinity,
    );
    return this.#now;
  }

  /** What something counts for, `age` after it happened. */
  fading(age: number, span: Span): number {
    return 2 ** (-age / (HALF_LIVES[span] * this.horizon));
  }

  /** The item's likes, each faded by its age. */
  of(item: number, span: Span): number {
    const course = this.#courses.of(item);
    return course[span] * this.fading(this.now - course.latest, span);
  }

  /** At least `count` items if there are so many, by their medium trend. */
  leaders(count: number): readonly number[] {
    if (!this.#leaders || this.#leaders.count < count) {
      const keys = Int32Array.from(this.#known());
      const values = Float64Array.from(keys, (item) => this.of(item, 'medium'));
      const query = { count: 2 * count, precedes: this.#rows.popularity.precedes };
      const items = topK({ keys, values }, keys.length, query).map((place) => keys[place]);
      this.#leaders = { count: query.count, items };
    }
    return this.#leaders.items;
  }

  changed(items: Int32Array): void {
    this.#courses.drop(items);
    this.#now = undefined;
    this.#leaders = undefined;
  }

  #known(): readonly number[] {
    return this.#rows.popularity.order();
  }

  #courseOf(item: number): Course {
    const { matrix, popularity } = this.#rows;
    const { keys, values } = entriesOf(matrix.byItem, item);
    const times = Array.from(keys, (user) => valueAt(matrix.times as SparseRows, user, item) ?? 0);
    const latest = times.reduce((a, b) => Math.max(a, b));
    const liked = times
      .map((time, i) => this.#timeOf?.(keys[i], item) ?? time)
      .filter((_, i) => values[i] >= popularity.likedFrom);
    const sum = (span: Span) =>
      liked.reduce((total, time) => total + Math.fround(this.fading(latest - time, span)), 0);
    return { latest, short: sum('short'), medium: sum('medium'), long: sum('long') };
  }
}
