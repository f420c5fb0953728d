import type { NumberArray, NumberArrayType } from '@sparsecf/core';

/**
 * Hands out arrays in shared memory, reusing the buffers of a fold that is done. The garbage
 * collector does not count shared memory, so without reuse every fold's index would stay resident.
 */
export class Arena {
  /** The n-th array lives in the n-th buffer. */
  readonly buffers: SharedArrayBuffer[] = [];
  readonly #spare: readonly SharedArrayBuffer[];

  constructor(spare: readonly SharedArrayBuffer[] = []) {
    this.#spare = spare;
  }

  zeros<T extends NumberArray>(type: NumberArrayType<T>, length: number): T {
    const bytes = length * type.BYTES_PER_ELEMENT;
    const spare = this.#spare.at(this.buffers.length);
    const reused = spare !== undefined && spare.byteLength >= bytes;
    // Folds differ in size by one rating at most.
    const buffer = reused ? spare : new SharedArrayBuffer(bytes + type.BYTES_PER_ELEMENT);
    this.buffers.push(buffer);
    const array = new type(buffer, 0, length);
    if (reused) array.fill(0);
    return array;
  }

  copy(values: Float64Array): Float64Array {
    const copy = this.zeros(Float64Array, values.length);
    copy.set(values);
    return copy;
  }
}
