import { setImmediate } from 'node:timers/promises';
import type { RatingRow, RatingTable } from '@sparsecf/core';
import { openFile } from '../formats/open.ts';
import { type Batch, parsed, type Quirk } from '../formats/table.ts';
import type { LoadHooks, ParsedOptions, RatingSource } from '../options.ts';
import { counted, listed, printable, quoted } from '../wording.ts';
import { decimalOf, filledWidth, textOf } from './cells.ts';
import { Collector } from './collector.ts';
import { roles } from './columns.ts';
import { findLayout, type Layout } from './layout.ts';
import { plainCollector } from './plain-cells.ts';
import { ReadError, type Unit } from './read-error.ts';

/** How a source was read. */
export interface Reading {
  /** Such as `comma-separated text in gzip`. */
  readonly format: string;
  /** For a file, each role's header, or `column 3` where there is none. */
  readonly columns?: { user: string; item: string; rating?: string; time?: string };
  /** Set if there are no ratings, only users and items. */
  readonly implicit?: true;
  /** Rows skipped above the header. */
  readonly titleRows: number;
  /** Rows skipped because their rating is empty. */
  readonly emptyRatings: number;
  /** Rows skipped by `dropZeros`. */
  readonly droppedZeros: number;
}

/** The files of a catalogue's set, which are read as one source. */
export interface StoredFiles {
  readonly name: string;
  readonly paths: readonly string[];
  readonly quirk?: Quirk;
}

/** One source's ratings, without repeats. */
export interface ReadSource {
  readonly name: string;
  readonly synthetic: boolean;
  readonly table: RatingTable;
  readonly duplicates: number;
  readonly reading: Reading;
}

/** What reading a source finds out besides its ratings. */
type Found = Pick<Reading, 'format' | 'columns' | 'titleRows' | 'implicit'> &
  Pick<Layout, 'timeDoubt'>;

/** Rows from memory are read in runs of this many, so that timers and signals get their turn. */
const ROWS_PER_TURN = 100_000;

/** Says whether the rows have ratings. Where those are optional, the first row decides. */
async function collectRows(rows: Iterable<RatingRow>, collector: Collector, hooks: LoadHooks) {
  const { ratingColumn = 'required' } = hooks;
  let hasRatings = ratingColumn !== 'ignored';
  let position = 0;
  for (const row of rows) {
    if (position++ % ROWS_PER_TURN === 0) await setImmediate(undefined);
    hooks.signal?.throwIfAborted();
    const isRow = typeof row === 'object' && row !== null;
    const isRated = isRow && 'rating' in row;
    if (position === 1 && ratingColumn === 'optional') hasRatings = isRated;
    if (!isRow || (isRated !== hasRatings && ratingColumn !== 'ignored')) {
      const shape = hasRatings ? '{ user, item, rating }' : '{ user, item }, like the first row';
      throw new ReadError(`expected ${shape}`, position);
    }
    collector.add(row.user, row.item, hasRatings ? row.rating : 1, row.time, position);
  }
  return hasRatings;
}

export function collectBatch(
  { rows, positions }: Batch,
  layout: Layout,
  collector: Pick<Collector, 'add'>,
): void {
  const { after, width, header = [] } = layout;
  const { user, item, rating, time } = layout.columns;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    const position = positions[index];
    if (position <= after) continue;
    if (row.length !== width || !row[user] || !row[rating ?? item]) {
      const filled = filledWidth(row);
      if (filled === 0) continue;
      if (row.length < width || filled > Math.max(width, header.length)) {
        const found = `${counted(row.length, 'field')} where the other rows have ${width}`;
        throw new ReadError(`${found}: ${listed(row)}`, position);
      }
    }
    collector.add(
      row[user],
      row[item],
      rating === undefined ? 1 : row[rating],
      time === undefined ? undefined : row[time],
      position,
    );
  }
}

/** With `1.2000000e+001` as the number 12, which is the id `12`. */
function withNumericIds({ rows, positions }: Batch, { columns }: Layout): Batch {
  const isId = (column: number) => column === columns.user || column === columns.item;
  const convert = (cell: unknown, column: number) =>
    isId(column) && cell ? decimalOf(textOf(cell)) : cell;
  return { rows: rows.map((row) => row.map(convert)), positions };
}

function columnNames({ columns, header }: Layout): Reading['columns'] {
  const nameOf = (column: number) => header?.[column] || `column ${column + 1}`;
  const { user, item, rating, time } = columns;
  return {
    user: nameOf(user),
    item: nameOf(item),
    ...(rating !== undefined && { rating: nameOf(rating) }),
    ...(time !== undefined && { time: nameOf(time) }),
  };
}

function notesOn({ reading, duplicates }: ReadSource): string[] {
  const { format, columns, implicit, titleRows, emptyRatings, droppedZeros } = reading;
  const taken = roles.flatMap((role) => {
    const name = columns?.[role];
    return name ? `${role} = ${/^column \d+$/.test(name) ? name : quoted(name)}` : [];
  });
  return [
    columns && `${format}; ${taken.join(', ')}`,
    implicit && 'there are no ratings, so each row counts as a purchase or click',
    titleRows && `skipped ${counted(titleRows, 'title row')}`,
    emptyRatings && `skipped ${counted(emptyRatings, 'row')} with an empty rating`,
    droppedZeros && `dropped ${counted(droppedZeros, 'zero')}`,
    duplicates && `removed ${counted(duplicates, 'repeat')}, keeping each pair's latest rating`,
  ].filter((note) => typeof note === 'string');
}

export function filesAt(path: string): StoredFiles {
  return { name: path === '-' ? 'standard input' : printable(path), paths: [path] };
}

/** Reads any source into a table. Every fault becomes one line with the source's name and the place. */
export async function readSource(
  given: RatingSource | StoredFiles,
  options: ParsedOptions,
  hooks: LoadHooks,
): Promise<ReadSource> {
  const source = typeof given === 'string' ? filesAt(given) : given;
  const name = Symbol.iterator in source ? 'the given rows' : source.name;
  const synthetic = !(Symbol.iterator in source || 'paths' in source);
  const collector = new Collector(options, hooks.needsTimes ?? false);
  const collectPlain = plainCollector(collector);
  const cleanUps: (() => void)[] = [];
  let unit: Unit = 'paths' in source ? 'line' : 'row';

  async function collectFile(path: string, quirk?: Quirk): Promise<Found> {
    const table = await openFile(path, { options, hooks, quirk, cleanUps });
    unit = table.unit;
    const layout = findLayout(table, options.columns, hooks.ratingColumn);
    if (hooks.needsTimes && layout.columns.time === undefined) {
      throw (
        layout.timeDoubt ??
        new ReadError(
          'a split by time needs a time column, and none was found; name one with --columns',
        )
      );
    }
    const used = Object.values(layout.columns).filter((column) => column !== undefined);
    for await (const batch of table.batches(used)) {
      hooks.signal?.throwIfAborted();
      if ('plain' in batch && !quirk && collectPlain(batch.plain, layout)) continue;
      const rows = quirk === 'float-ids' ? withNumericIds(parsed(batch), layout) : parsed(batch);
      collectBatch(rows, layout, collector);
    }
    const implicit = layout.columns.rating === undefined || undefined;
    return { ...layout, format: table.format, columns: columnNames(layout), implicit };
  }

  try {
    let found: Found = { format: synthetic ? 'synthetic ratings' : 'rows in memory', titleRows: 0 };
    if ('paths' in source) {
      for (const path of source.paths) found = await collectFile(path, source.quirk);
    } else {
      const rows = Symbol.iterator in source ? source : source.rows();
      if (!(await collectRows(rows, collector, hooks))) found = { ...found, implicit: true };
    }

    const { format, columns, implicit, titleRows, timeDoubt } = found;
    const { emptyRatings, droppedZeros } = collector;
    const details = { ...(columns && { columns }), ...(implicit && { implicit }) };
    const reading = { format, ...details, titleRows, emptyRatings, droppedZeros };
    const result = { name, synthetic, reading, ...collector.finish(timeDoubt) };
    for (const note of notesOn(result)) hooks.onNote?.(`${name}: ${note}`);
    return result;
  } catch (error) {
    hooks.signal?.throwIfAborted();
    throw error instanceof ReadError ? error.inSource(name, unit) : error;
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}
