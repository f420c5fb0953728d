import { StringDecoder } from 'node:string_decoder';
import { ReadError } from '../reading/read-error.ts';
import { peek, through } from './streams.ts';

/** Small, so that the rows parsed from a piece die young and cost the garbage collector little. */
const PIECE_LENGTH = 8192;

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

async function* charactersOf(
  bytes: AsyncIterable<Buffer>,
  encoding: string,
): AsyncIterable<string> {
  const { head, whole } = await peek(bytes, () => true);
  // Every byte-order mark starts beyond ASCII. The usual file is spared loading all the encodings.
  if (encoding === 'utf-8' && head[0]?.[0] < 128) {
    const decoder = new StringDecoder();
    for await (const piece of whole) yield decoder.write(piece);
    yield decoder.end();
  } else {
    const { DecodeStream } = await import('encoding-sniffer');
    yield* through<string>(whole, new DecodeStream({ userEncoding: encoding }));
  }
}

/** The text in pieces, with every line end as `\n`. A byte-order mark overrides `encoding`. */
export async function* decode(
  bytes: AsyncIterable<Buffer>,
  encoding = 'utf-8',
): AsyncIterable<string> {
  let line = 1;
  let afterReturn = false;
  for await (const piece of charactersOf(bytes, encoding)) {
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
