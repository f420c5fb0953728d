import { Tokenizer, TokenParser } from '@streamparser/json';
import { limits } from '../limits.ts';
import { exactNumber } from '../reading/cells.ts';
import { ReadError, tooLong } from '../reading/read-error.ts';
import { reasonOf } from '../wording.ts';
import { linesOf } from './lines.ts';
import { type Records, recordsIn, tableOfRecords } from './records.ts';
import type { OnBadRow, OpenContext, SourceTable } from './table.ts';
import { countLineEnds } from './text.ts';

/** Marks the lines where `JSON.parse` may round an id. */
const LONG_NUMBER = /[:,[]\s*-?\d{16}/;
/** Such a number, or a string, which is matched so that nothing in it is taken for one. */
const STRING_OR_LONG_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<=[:,[\s])-?\d{16,}(?![\d.eE])/g;
/** All up to the last comma that seems to stand between two records. */
const LEADING_RECORDS = /^(.*[\]}])\s*,(?=\s*[[{])/s;
/** Records longer than this are left to the streaming parser. */
const LONG_RECORD = 100_000;
const LINE_END = 10;

/** A streaming parser that gives long whole numbers as text. */
function exactParser(path: string, onValue: (value: unknown) => void) {
  const tokenizer = Object.assign(new Tokenizer(), { parseNumber: exactNumber });
  const parser = new TokenParser({ keepStack: false, paths: [path], separator: '' });
  tokenizer.onToken = (token) => parser.write(token);
  parser.onValue = ({ value }) => onValue(value);
  return {
    write: (bytes: Buffer) => tokenizer.write(bytes),
    end() {
      tokenizer.end();
      if (!parser.isEnded) parser.end();
    },
  };
}

function invalid(error: unknown, line: number): ReadError {
  if (error instanceof ReadError) return error;
  // The streaming parser counts bytes from where it took over, which would mislead.
  const reason = reasonOf(error).replace(/ at chunk position .*/, '');
  return new ReadError(`the JSON is invalid or cut short (${reason})`, line, 'line');
}

function parseLine(text: string, line: number): unknown {
  try {
    if (!LONG_NUMBER.test(text)) return JSON.parse(text);
    const asString = (found: string) => (found[0] === '"' ? found : `"${found}"`);
    return JSON.parse(text.replace(STRING_OR_LONG_NUMBER, asString));
  } catch (error) {
    throw invalid(error, line);
  }
}

async function* recordsOfLines(
  text: AsyncIterable<string>,
  onBadRow: OnBadRow,
): AsyncIterable<Records> {
  for await (const { lines, positions } of linesOf(text)) {
    const records = { values: [] as unknown[], positions: [] as number[] };
    for (const [index, line] of lines.entries()) {
      try {
        records.values.push(parseLine(line, positions[index]));
        records.positions.push(positions[index]);
      } catch (fault) {
        onBadRow(fault as ReadError);
      }
    }
    yield records;
  }
}

/**
 * The whole records at the start of an array, and the array without them. `JSON.parse` is far
 * faster than the streaming parser. It fails unless the comma does stand between records.
 */
function splitArray(
  start: string,
): { records: unknown[]; lines: number; rest: string } | undefined {
  const [taken = '', records] = LEADING_RECORDS.exec(start) ?? [];
  if (!taken)
    return start.length > LONG_RECORD ? undefined : { records: [], lines: 0, rest: start };
  try {
    const rest = `[${start.slice(taken.length)}`;
    return { records: parseLine(`${records}]`, 0) as unknown[], lines: countLineEnds(taken), rest };
  } catch {
    return undefined;
  }
}

/** An array is read record by record. An object has to be complete before its layout shows. */
async function* recordsOfDocument(
  text: AsyncIterable<string>,
  isArray: boolean,
  layout: string | undefined,
): AsyncIterable<Records> {
  const limit = isArray ? limits.rowLength : limits.objectLength;
  const values: unknown[] = [];
  let [count, line, sinceValue] = [0, 1, 0];
  const parser = exactParser(isArray ? '$.*' : '$', (value) => {
    for (const record of isArray ? [value] : recordsIn(value, layout)) values.push(record);
    sinceValue = 0;
  });
  function parse(step: () => void): void {
    try {
      step();
    } catch (error) {
      throw invalid(error, line);
    }
  }

  function stream(piece: string): void {
    sinceValue += piece.length;
    const bytes = Buffer.from(piece);
    // Line by line, so that an error can say where it is.
    for (let start = 0; start < bytes.length;) {
      const end = bytes.indexOf(LINE_END, start) + 1 || bytes.length;
      parse(() => parser.write(bytes.subarray(start, end)));
      if (bytes[end - 1] === LINE_END) line++;
      start = end;
    }
    if (sinceValue > limit)
      throw tooLong(isArray ? 'a record' : 'the JSON object', limit, 'character');
  }
  const taken = (records: unknown[]) => ({
    values: records,
    positions: records.map(() => ++count),
  });

  // Once an array can't be split, the streaming parser gets all that is left.
  let [pending, maySplit] = ['', isArray];
  for await (const piece of text) {
    const split = maySplit ? splitArray(pending + piece) : undefined;
    if (split) line += split.lines;
    else stream(pending + piece);
    [pending, maySplit] = [split?.rest ?? '', split !== undefined];
    yield taken(split?.records ?? values.splice(0));
  }
  stream(pending);
  yield taken(values);
  parse(parser.end);
}

/** Several lines, the first of which is JSON by itself. */
function isJsonLines(head: string): boolean {
  const [first, ...others] = head.trim().split('\n');
  try {
    JSON.parse(first);
    return others.length > 0;
  } catch {
    return false;
  }
}

/** `head` is the start of `text`. */
export function openJson(
  head: string,
  text: AsyncIterable<string>,
  { onBadRow, options }: OpenContext,
): Promise<SourceTable> {
  if (isJsonLines(head))
    return tableOfRecords(
      recordsOfLines(text, onBadRow),
      { format: 'JSON Lines', unit: 'line' },
      onBadRow,
    );
  const records = recordsOfDocument(text, head.trimStart().startsWith('['), options.layout);
  return tableOfRecords(records, { format: 'JSON', unit: 'record' }, onBadRow);
}
