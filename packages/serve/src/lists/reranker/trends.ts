import { type SparseRows, topK, valueAt } from '@sparsecf/sparse';
import type { ListData } from './list-data.ts';
import { Memo } from './memo.ts';

/** In horizons. With a horizon of 30 days, they are 3, 15 and 60 days. `#courseOf` relies on their ratios. */
const HALF_LIVES = { short: 0.1, medium: 0.5, long: 2 };
export type Span = keyof typeof HALF_LIVES;

/** An item's latest time, and its likes as they had faded by then. */
type Course = Record<'latest' | Span, number>;

type Rows = Pick<ListData, 'matrix' | 'popularity' | 'firstTimeOf'>;

/** How much each item is liked lately. "Now" is the time of the latest row, never the clock's. */
export class Trends {
  /** The span that the model learned to look ahead, in the unit of the times. */
  readonly horizon: number;
  readonly #rows: Rows;
  readonly #courses = new Memo((item) =>
    this.#courseOf(item, (user) => valueAt(this.#rows.matrix.times as SparseRows, user, item)),
  );
  readonly #firstCourses = new Memo((item) =>
    this.#courseOf(item, (user) => this.#rows.firstTimeOf?.(user, item)),
  );
  #now: number | undefined;
  #leaders: { count: number; items: number[] } | undefined;

  constructor(rows: Rows, horizon: number) {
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

  /** The item's likes, each faded by the age of its latest event, or else of its first. */
  of(item: number, span: Span, byFirst = false): number {
    const course = (byFirst ? this.#firstCourses : this.#courses).of(item);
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
    this.#firstCourses.drop(items);
    this.#now = undefined;
    this.#leaders = undefined;
  }

  #known(): readonly number[] {
    return this.#rows.popularity.order();
  }

  /** The sums are of float32 numbers, so the order of the raters does not show. */
  #courseOf(item: number, timeOf: (user: number) => number | undefined): Course {
    const { matrix, popularity } = this.#rows;
    const { starts, ends, keys, values } = matrix.byItem;
    const times: number[] = [];
    for (let at = starts[item]; at < ends[item]; at++) times.push(timeOf(keys[at]) as number);
    // It is finite even if all are guests' orders, whose first times are −∞.
    const latest = times.reduce((a, b) => Math.max(a, b), -Number.MAX_VALUE);
    const course = { latest, short: 0, medium: 0, long: 0 };
    for (let i = 0; i < times.length; i++) {
      if (values[starts[item] + i] < popularity.likedFrom) continue;
      const long = this.fading(latest - times[i], 'long');
      const medium = (long * long) ** 2;
      course.long += Math.fround(long);
      course.medium += Math.fround(medium);
      course.short += Math.fround(medium * (medium * medium) ** 2);
    }
    return course;
  }
}
