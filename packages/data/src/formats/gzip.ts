import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { limits } from '../limits.ts';
import { damaged, ReadError } from '../reading/read-error.ts';

/** Large, since each piece costs a trip to another thread and back. */
const PIECE_BYTES = 262_144;

export function checkExpansion(packed: number, unpacked: number): void {
  if (unpacked > limits.freeExpansion && unpacked > limits.expansion * packed) {
    throw new ReadError(
      `the archive expands more than the limit of ${limits.expansion} times; if it does hold ratings, unpack it first`,
    );
  }
}

export async function* gunzipped(bytes: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  const gunzip = createGunzip({ chunkSize: PIECE_BYTES });
  let unpacked = 0;
  try {
    // An error on either side surfaces here, where the result is read.
    for await (const piece of pipeline(
      Readable.from(bytes, { highWaterMark: 1 }),
      gunzip,
      () => {},
    )) {
      unpacked += piece.length;
      checkExpansion(gunzip.bytesWritten, unpacked);
      yield piece;
    }
  } catch (error) {
    throw damaged('gzip data', error);
  }
}
