import type { SyntheticSet } from './sets.ts';

const PIECE_LENGTH = 65_536;

/** A synthetic set as CSV with a header, in pieces. Its ids never need quotes. */
export function* csvOf(set: SyntheticSet): Iterable<string> {
  let piece = 'user,item,rating,time\n';
  for (const { user, item, rating, time } of set.rows()) {
    piece += `${user},${item},${rating},${time}\n`;
    if (piece.length >= PIECE_LENGTH) {
      yield piece;
      piece = '';
    }
  }
  yield piece;
}
