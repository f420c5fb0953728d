import { open } from 'node:fs/promises';
import { createGunzip } from 'node:zlib';
import { damaged, ReadError } from '../reading/read-error.ts';
import { reasonOf } from '../wording.ts';
import { openDelimited } from './delimited.ts';
import { peek, through } from './streams.ts';
import type { Opening, Table } from './table.ts';
import { textOf } from './text.ts';

const HEAD_LENGTH = 32_000;

async function* fileBytes(path: string, { hooks, cleanUps }: Opening): AsyncIterable<Buffer> {
  try {
    const file = path === '-' ? undefined : await open(path);
    const stream = file?.createReadStream() ?? process.stdin;
    cleanUps.push(() => stream.destroy());
    const size = (await file?.stat())?.size;
    let read = 0;
    for await (const piece of stream) {
      hooks.signal?.throwIfAborted();
      read += piece.length;
      if (size) hooks.onProgress?.(read / size);
      yield piece;
    }
  } catch (error) {
    throw new ReadError(`can't be read: ${reasonOf(error)}`);
  }
}

async function* gunzipped(bytes: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  try {
    yield* through<Buffer>(bytes, createGunzip({ chunkSize: 65_536 }));
  } catch (error) {
    throw damaged('gzip data', error);
  }
}

async function openBytes(bytes: AsyncIterable<Buffer>, opening: Opening): Promise<Table> {
  const { head, whole } = await peek(bytes, 4);
  if (Buffer.concat(head).toString('latin1', 0, 2) === '\x1f\x8b') {
    const table = await openBytes(gunzipped(whole), opening);
    return { ...table, format: `${table.format} in gzip` };
  }
  const text = await peek(textOf(whole, opening.options.encoding), HEAD_LENGTH);
  const start = text.head.join('');
  const lines = start.length < HEAD_LENGTH ? `${start}\n` : start;
  return openDelimited(lines, text.whole, opening.options.separator);
}

/** Opens a path, or `-` for standard input. Its content decides the format, never its name. */
export function openFile(path: string, opening: Opening): Promise<Table> {
  return openBytes(fileBytes(path, opening), opening);
}
