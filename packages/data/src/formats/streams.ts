import { limits } from '../limits.ts';
import { tooLong } from '../reading/read-error.ts';

/** Reads ahead until `isEnough` says so of a piece, and gives those pieces and the whole stream again. */
export async function peek<Piece>(
  stream: AsyncIterable<Piece>,
  isEnough: (piece: Piece) => boolean,
) {
  const iterator = stream[Symbol.asyncIterator]();
  const head: Piece[] = [];
  let next = await iterator.next();
  for (; !next.done; next = await iterator.next()) {
    head.push(next.value);
    if (isEnough(next.value)) break;
  }
  async function* whole(): AsyncIterable<Piece> {
    yield* head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head, isAll: Boolean(next.done), whole: whole() };
}

/** All the bytes at once, for formats that are read from their end. */
export async function hold(bytes: AsyncIterable<Buffer>, what: string): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of bytes) {
    size += piece.length;
    if (size > limits.heldBytes)
      throw tooLong(`${what} that is piped or packed`, limits.heldBytes, 'byte');
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}
