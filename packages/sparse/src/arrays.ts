export type NumberArray =
  Int8Array | Uint8Array | Uint16Array | Int32Array | Float32Array | Float64Array;

export interface NumberArrayType<T extends NumberArray> {
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): T;
  readonly BYTES_PER_ELEMENT: number;
}

/** A web page has no shared memory unless it is isolated, and no threads of ours to share with. */
const Memory = globalThis.SharedArrayBuffer ?? ArrayBuffer;

/** Zeros in memory that worker threads can read without a copy. */
export function sharedArray<T extends NumberArray>(type: NumberArrayType<T>, length: number): T {
  return new type(new Memory(length * type.BYTES_PER_ELEMENT), 0, length);
}

/** The array itself if threads can already read it, or else a copy that they can. */
export function inSharedMemory<T extends NumberArray>(values: T): T {
  if (values.buffer instanceof Memory) return values;
  const copy = sharedArray(values.constructor as NumberArrayType<T>, values.length);
  copy.set(values);
  return copy;
}

/** How often each of 0 … size − 1 occurs. */
export function countEach(keys: Int32Array, size: number): Int32Array {
  const counts = new Int32Array(size);
  for (let i = 0; i < keys.length; i++) counts[keys[i]]++;
  return counts;
}

/** Where each group starts when groups of these sizes are laid end to end, and then the total. */
export function startsOf(
  sizes: Int32Array,
  starts: Int32Array = new Int32Array(sizes.length + 1),
): Int32Array {
  for (let i = 0; i < sizes.length; i++) starts[i + 1] = starts[i] + sizes[i];
  return starts;
}

/** 0, 1, … length − 1. */
export function indices(length: number, all: Int32Array = new Int32Array(length)): Int32Array {
  for (let i = 0; i < length; i++) all[i] = i;
  return all;
}

/** `from[row]` for each of the `rows`. `into` may be `rows` itself. */
export function gathered(
  from: Int32Array,
  rows: Int32Array,
  into: Int32Array = new Int32Array(rows.length),
): Int32Array {
  for (let i = 0; i < rows.length; i++) into[i] = from[rows[i]];
  return into;
}

/** The same for a column of any numbers. It is apart so that V8 sees one type of array in each. */
export function gatheredNumbers(
  from: Float64Array,
  rows: Int32Array,
  into: Float64Array = new Float64Array(rows.length),
): Float64Array {
  for (let i = 0; i < rows.length; i++) into[i] = from[rows[i]];
  return into;
}

/** Where in `order` each of its members is. The rest of `into` stays as it was. */
export function placesIn(
  order: Int32Array,
  into: Int32Array = new Int32Array(order.length),
): Int32Array {
  for (let place = 0; place < order.length; place++) into[order[place]] = place;
  return into;
}

/** 0 for each of the `rows`, and 1 for every other below `size`. */
export function maskWithout(size: number, rows: Int32Array): Uint8Array {
  const mask = new Uint8Array(size).fill(1);
  for (let i = 0; i < rows.length; i++) mask[rows[i]] = 0;
  return mask;
}

/** The wanted rows below `size`. A typed array's `filter` collects on the heap, which large tables outgrow. */
export function rowsWhere(size: number, isWanted: (row: number) => unknown): Int32Array {
  const rows = new Int32Array(size);
  let count = 0;
  for (let row = 0; row < size; row++) if (isWanted(row)) rows[count++] = row;
  return rows.subarray(0, count);
}

/** `rows` in ascending order of `keys[row]`, which lie in 0 … size − 1. A stable counting sort. */
export function sortByKey(rows: Int32Array, keys: Int32Array, size: number): Int32Array {
  const counts = new Int32Array(size);
  for (let i = 0; i < rows.length; i++) counts[keys[rows[i]]]++;
  const next = startsOf(counts);
  const sorted = new Int32Array(rows.length);
  for (let i = 0; i < rows.length; i++) sorted[next[keys[rows[i]]]++] = rows[i];
  return sorted;
}

/** The places of `counts`, the highest count first. Equal ones keep their order. */
export function mostFirst(counts: Int32Array): Int32Array {
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  const shortfalls = counts.map((count) => most - count);
  return sortByKey(indices(counts.length), shortfalls, most + 1);
}

/** The first place in ascending `sorted` whose value is at least `value`; its length if none is. */
export function lowerBound(
  sorted: ArrayLike<number>,
  value: number,
  from = 0,
  to = sorted.length,
): number {
  let low = from;
  let high = to;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first place below `end` that passes, or else `end`. Those after one that passes must pass too. */
export function firstWhere(end: number, passes: (place: number) => boolean): number {
  let low = 0;
  for (let high = end; low < high;) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The mean, or 0 of nothing. */
export function meanOf(values: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return values.length === 0 ? 0 : sum / values.length;
}

/** Working space of any exact length, without allocating on each use. All lengths share memory. */
export class Scratch<T extends NumberArray> {
  readonly #type: NumberArrayType<T>;
  #memory = new ArrayBuffer(0);
  #views: (T | undefined)[] = [];

  constructor(type: NumberArrayType<T>) {
    this.#type = type;
  }

  ofLength(length: number): T {
    return this.#views[length] ?? this.#newView(length);
  }

  #newView(length: number): T {
    if (length >= this.#views.length) {
      this.#views = new Array(2 * length + 1).fill(undefined);
      this.#memory = new ArrayBuffer(this.#views.length * this.#type.BYTES_PER_ELEMENT);
    }
    const view = new this.#type(this.#memory, 0, length);
    this.#views[length] = view;
    return view;
  }
}
