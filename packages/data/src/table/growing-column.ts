import type { NumberArrayType } from '@sparsecf/sparse';

const BLOCK_BITS = 17;
const BLOCK_SIZE = 2 ** BLOCK_BITS;
/** A column starts with this much room, so that small data costs no garbage collection. */
const FIRST_SIZE = 1024;

/**
 * Numbers of unknown count, kept in blocks, so that growing leaves no garbage. Full blocks move to
 * resizable memory, which is slower to write but can be given back at once.
 */
export class GrowingColumn<T extends Int32Array | Float64Array> {
  length = 0;
  readonly #type: NumberArrayType<T>;
  #last: T;
  readonly #full: T[] = [];

  constructor(type: NumberArrayType<T>) {
    this.#type = type;
    this.#last = this.#blockOf(FIRST_SIZE);
  }

  push(value: number): void {
    const at = this.length++ & (BLOCK_SIZE - 1);
    this.#last[at] = value;
    if (at + 1 === this.#last.length) this.#makeRoom();
  }

  /** Pushes one value `count` times. */
  repeat(value: number, count: number): void {
    for (let left = count; left > 0;) {
      const start = this.length & (BLOCK_SIZE - 1);
      const size = Math.min(left, this.#last.length - start);
      this.#last.fill(value, start, start + size);
      this.length += size;
      left -= size;
      if (start + size === this.#last.length) this.#makeRoom();
    }
  }

  get(row: number): number {
    const block = row >> BLOCK_BITS;
    const at = row & (BLOCK_SIZE - 1);
    return block < this.#full.length ? this.#full[block][at] : this.#last[at];
  }

  /** Views of all the numbers, in order. */
  blocks(): T[] {
    return [...this.#full, this.#last.subarray(0, this.length % BLOCK_SIZE) as T];
  }

  /** Copies the numbers out, and releases them. */
  moveInto(whole: T): T {
    for (const [i, block] of this.blocks().entries()) whole.set(block, i * BLOCK_SIZE);
    this.release();
    return whole;
  }

  /** Frees the numbers now, since no garbage collection may come before the sweep's peak. */
  release(): void {
    for (const { buffer } of this.#full) (buffer as ArrayBuffer).resize(0);
  }

  #makeRoom(): void {
    const isWhole = this.#last.length === BLOCK_SIZE;
    const block = this.#blockOf(BLOCK_SIZE, isWhole);
    block.set(this.#last);
    if (isWhole) this.#full.push(block);
    else this.#last = block;
  }

  #blockOf(size: number, isResizable = false): T {
    const bytes = size * this.#type.BYTES_PER_ELEMENT;
    const buffer = new ArrayBuffer(bytes, isResizable ? { maxByteLength: bytes } : undefined);
    return new this.#type(buffer, 0, size);
  }
}
