import { DecodeStream } from 'encoding-sniffer';
import { ReadError } from '../reading/read-error.ts';
import { through } from './streams.ts';

/** Small, so that the rows parsed from a piece die young and cost the garbage collector little. */
const PIECE_LENGTH = 8192;

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The text in pieces, with every line end as `\n`. A byte-order mark overrides `encoding`. */
export async function* decode(
  bytes: AsyncIterable<Buffer>,
  encoding = 'utf-8',
): AsyncIterable<string> {
  let line = 1;
  let afterReturn = false;
  for await (const piece of through<string>(bytes, new DecodeStream({ userEncoding: encoding }))) {
    // A piece may end between the two characters of a Windows line end.
    const rest: string = afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    afterReturn = rest.endsWith('\r');
    const text = rest.includes('\r') ? rest.replace(/\r\n?/g, '\n') : rest;

    const refuse = (mark: string, cause: string) => {
      const at = text.indexOf(mark);
      if (at >= 0) throw new ReadError(cause, line + countLineEnds(text.slice(0, at)), 'line');
    };
    refuse('\0', 'this is binary data, not text; if it is UTF-16, give --encoding utf-16le');
    // The decoder puts U+FFFD where bytes are invalid.
    refuse(
      '\uFFFD',
      `some bytes are not valid ${encoding}, or were already replaced by U+FFFD; name the file's encoding, as in --encoding latin1`,
    );
    line += countLineEnds(text);
    for (let at = 0; at < text.length; at += PIECE_LENGTH) yield text.slice(at, at + PIECE_LENGTH);
  }
}
