const BLOCK_BITS = 14;
const BLOCK_SIZE = 2 ** BLOCK_BITS;

/**
 * Numbers of unknown count, kept in blocks, so that growing copies nothing and leaves no garbage.
 * A block takes four bytes a number for as long as it holds only 32-bit integers.
 */
export class GrowingColumn {
  length = 0;
  readonly #blocks: (Int32Array | Float64Array)[] = [];

  push(value: number): void {
    if (this.length % BLOCK_SIZE === 0) this.#blocks.push(new Int32Array(BLOCK_SIZE));
    this.set(this.length++, value);
  }

  get(row: number): number {
    return this.#blocks[row >> BLOCK_BITS][row & (BLOCK_SIZE - 1)];
  }

  set(row: number, value: number): void {
    let block = this.#blocks[row >> BLOCK_BITS];
    if (value !== (value | 0) && block instanceof Int32Array) {
      block = this.#blocks[row >> BLOCK_BITS] = new Float64Array(block);
    }
    block[row & (BLOCK_SIZE - 1)] = value;
  }
}
