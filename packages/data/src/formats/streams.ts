import { pipeline, Readable, type Transform } from 'node:stream';

/** Reads ahead until the pieces are `size` long, and gives them with the whole stream again. */
export async function peek<Piece extends { length: number }>(
  stream: AsyncIterable<Piece>,
  size: number,
): Promise<{ head: Piece[]; whole: AsyncIterable<Piece> }> {
  const iterator = stream[Symbol.asyncIterator]();
  const head: Piece[] = [];
  for (let length = 0; length < size; ) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
    length += next.value.length;
  }
  async function* whole() {
    yield* head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head, whole: whole() };
}

/** An error on either side surfaces where the result is read. */
export function through<Piece>(
  bytes: AsyncIterable<Buffer>,
  step: Transform,
): AsyncIterable<Piece> {
  return pipeline(Readable.from(bytes, { highWaterMark: 1 }), step, () => {});
}
