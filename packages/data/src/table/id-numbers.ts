import type { GrowingColumn } from './growing-column.ts';
import { IdStore, spell, wordAt } from './id-store.ts';

/** Whole numbers of up to this many digits are looked up by their value. */
const DIGITS = 6;
const ZERO = 48;

/** Ids that are runs of ASCII below DEL in `bytes`, which goes on for 4 bytes after each. */
export interface IdSpans {
  readonly bytes: DataView;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

/**
 * Numbers ids as they first appear. An open-addressed table of their bytes: a `Map` would need a
 * string for every row, and stops at 2²⁴ keys.
 */
export class IdNumbers {
  readonly store = new IdStore();
  /** Pairs of a hash and a place in the store, or 0. At most half of the slots are taken. */
  #slots = new Int32Array(2 * 1024);
  /** By value: 1 more than the number of an id such as `42`, or 0. It widens for a value past its end. */
  #byValue = new Int32Array(1024);
  #spelling = new DataView(new ArrayBuffer(0));
  /** For each run of rows with one id: its hash, and its first row. */
  #hashes = new Int32Array(0);
  #firsts = new Int32Array(0);
  /** Files are often grouped by user or item, so the last answer is worth keeping. */
  #lastId: string | undefined;
  #lastNumber = 0;

  numberOf(id: string): number {
    if (id === this.#lastId) return this.#lastNumber;
    if (this.#spelling.byteLength < 4 * id.length + 4) {
      this.#spelling = new DataView(new ArrayBuffer(8 * id.length + 4));
    }
    const bytes = this.#spelling;
    const end = spell(id, bytes);
    this.#lastId = id;
    this.#lastNumber = this.#findOrAdd(bytes, 0, end, hashOf(bytes, 0, end));
    return this.#lastNumber;
  }

  /** Hands each of the first `count` ids' numbers to `into`. */
  numberAll(spans: IdSpans, count: number, into: GrowingColumn<Int32Array>): void {
    const done = this.#numberByValue(spans, count, into);
    if (done < count) this.#numberByHash(spans, done, count, into);
  }

  /** Goes as far as the ids are small whole numbers, as those of most published sets are, and says how far. */
  #numberByValue({ bytes, starts, ends }: IdSpans, count: number, into: GrowingColumn<Int32Array>) {
    let byValue = this.#byValue;
    for (let i = 0; i < count;) {
      const start = starts[i];
      const end = ends[i];
      const value = smallWholeAt(bytes, start, end);
      if (value < 0) return i;
      if (value >= byValue.length) {
        byValue = new Int32Array(10 ** DIGITS);
        byValue.set(this.#byValue);
        this.#byValue = byValue;
      }
      byValue[value] ||= 1 + this.#findOrAdd(bytes, start, end, hashOf(bytes, start, end));
      // All the rows of a list point at the one place where its user is written.
      const first = i++;
      while (i < count && starts[i] === start) i++;
      if (i - first === 1) into.push(byValue[value] - 1);
      else into.repeat(byValue[value] - 1, i - first);
    }
    return count;
  }

  /** A run of one id is looked up once. */
  #numberByHash(
    { bytes, starts, ends }: IdSpans,
    from: number,
    count: number,
    into: GrowingColumn<Int32Array>,
  ) {
    if (this.#hashes.length <= count) {
      this.#hashes = new Int32Array(2 * count + 1);
      this.#firsts = new Int32Array(2 * count + 1);
    }
    const hashes = this.#hashes;
    const firsts = this.#firsts;
    let runs = 0;
    for (let i = from; i < count; i++) {
      if (i > from && isRepeat(bytes, starts[i - 1], ends[i - 1], starts[i], ends[i])) continue;
      hashes[runs] = hashOf(bytes, starts[i], ends[i]);
      firsts[runs++] = i;
    }
    firsts[runs] = count;
    // These reads don't wait for each other, so they fill the cache several times as fast.
    const slots = this.#slots;
    let touched = 0;
    for (let run = 0; run < runs; run++) {
      touched ^= this.store.numberAt(slots[((hashes[run] << 1) & (slots.length - 1)) + 1]);
    }
    hashes[runs] = touched;
    for (let run = 0, i = from; run < runs; run++) {
      const number = this.#findOrAdd(bytes, starts[i], ends[i], hashes[run]);
      for (; i < firsts[run + 1]; i++) into.push(number);
    }
  }

  #findOrAdd(bytes: DataView, start: number, end: number, hash: number): number {
    const { store } = this;
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = (hash << 1) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const place = slots[slot + 1];
      if (slots[slot] === hash && store.holds(place, bytes, start, end))
        return store.numberAt(place);
    }
    slots[slot] = hash;
    slots[slot + 1] = store.add(bytes, start, end);
    if (4 * store.count > slots.length) this.#slots = doubled(slots);
    return store.count - 1;
  }
}

/** The value of a small whole number, or −1 for any other id. `007` is another id than `7`. */
function smallWholeAt(bytes: DataView, start: number, end: number): number {
  if (end - start > DIGITS || (end - start > 1 && bytes.getUint8(start) === ZERO)) return -1;
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = bytes.getUint8(at) - ZERO;
    if (digit < 0 || digit > 9) return -1;
    value = 10 * value + digit;
  }
  return value;
}

function isRepeat(bytes: DataView, before: number, beforeEnd: number, start: number, end: number) {
  if (beforeEnd - before !== end - start) return false;
  for (let at = 0; start + at < end; at += 4) {
    if (wordAt(bytes, before + at, beforeEnd) !== wordAt(bytes, start + at, end)) return false;
  }
  return true;
}

/** Multiplies four bytes in at a time, and folds the high bits into the low ones that pick a slot. */
function hashOf(bytes: DataView, start: number, end: number): number {
  let hash = end - start;
  for (let at = start; at < end; at += 4) {
    hash = Math.imul(hash ^ wordAt(bytes, at, end), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 16);
}

function doubled(old: Int32Array): Int32Array<ArrayBuffer> {
  const slots = new Int32Array(2 * old.length);
  const mask = slots.length - 1;
  for (let from = 0; from < old.length; from += 2) {
    if (old[from + 1] === 0) continue;
    let slot = (old[from] << 1) & mask;
    while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    slots[slot] = old[from];
    slots[slot + 1] = old[from + 1];
  }
  return slots;
}
