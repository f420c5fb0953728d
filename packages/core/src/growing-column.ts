const BLOCK_BITS = 18;
const BLOCK_SIZE = 2 ** BLOCK_BITS;

type Block = Int32Array<ArrayBuffer> | Float64Array<ArrayBuffer>;

/** Memory that can be given back at once. Pages that are never written cost none. */
function memoryFor({ BYTES_PER_ELEMENT }: typeof Int32Array | typeof Float64Array): ArrayBuffer {
  const bytes = BLOCK_SIZE * BYTES_PER_ELEMENT;
  return new ArrayBuffer(bytes, { maxByteLength: bytes });
}

/**
 * Numbers of unknown count, kept in blocks, so that growing copies nothing and leaves no garbage.
 * A block takes four bytes a number for as long as it holds only 32-bit integers.
 */
export class GrowingColumn {
  length = 0;
  readonly #blocks: Block[] = [];

  push(value: number): void {
    if (this.length % BLOCK_SIZE === 0) this.#blocks.push(new Int32Array(memoryFor(Int32Array)));
    this.set(this.length++, value);
  }

  get(row: number): number {
    return this.#blocks[row >> BLOCK_BITS][row & (BLOCK_SIZE - 1)];
  }

  set(row: number, value: number): void {
    let block = this.#blocks[row >> BLOCK_BITS];
    if (value !== (value | 0) && block instanceof Int32Array) {
      const wider = new Float64Array(memoryFor(Float64Array));
      wider.set(block.subarray(0, this.length - (row & -BLOCK_SIZE)));
      block.buffer.resize(0);
      block = this.#blocks[row >> BLOCK_BITS] = wider;
    }
    block[row & (BLOCK_SIZE - 1)] = value;
  }

  /** Frees the numbers now, since no garbage collection may come before the sweep's peak. */
  release(): void {
    for (const block of this.#blocks) block.buffer.resize(0);
  }
}
