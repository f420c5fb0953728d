import type { Batch, Table } from '../formats/table.ts';
import { counted, listed, quoted } from '../wording.ts';
import { filledWidth, isMissing, type Row, usualLength } from './cells.ts';
import { type ColumnChoice, type Role, type RoleNames, roles } from './columns.ts';
import { candidatesFor } from './header-names.ts';
import { ReadError } from './read-error.ts';
import { isPlainlyTime } from './time-parser.ts';
import { headerOf, readTopRows } from './top-rows.ts';

type Columns = Record<Exclude<Role, 'time'>, number> & { time?: number };

/** Where the ratings are in a table. */
export interface Layout {
  readonly columns: Readonly<Columns>;
  readonly header?: readonly string[];
  /** The position of the header or the last title row; ratings come after it. */
  readonly after: number;
  readonly titleRows: number;
  /** How many cells a row has. It may have more where the header is blank, or if they are empty. */
  readonly width: number;
  /** Set when several columns could be the time. */
  readonly timeDoubt?: ReadError;
}

const NAME_THEM = 'name them with --columns user=NAME,item=NAME,rating=NAME';

function columnsByHeader(header: readonly string[], names: RoleNames = {}) {
  const found = roles.map((role) => candidatesFor(role, header, names));
  const tie = (role: Role, columns: number[]) =>
    new ReadError(
      `the ${role} could be any of the columns ${listed(columns.map((column) => header[column]))}; choose with --columns ${role}=NAME`,
    );
  for (const [index, role] of roles.entries()) {
    const name = names[role];
    if (found[index].length === 0 && (name || role !== 'time')) {
      const missing = name ? `is named ${quoted(name)}` : `is plainly the ${role}`;
      throw new ReadError(`none of the columns ${listed(header)} ${missing}; ${NAME_THEM}`);
    }
    if (found[index].length > 1 && role !== 'time') throw tie(role, found[index]);
  }
  const [[user], [item], [rating], times] = found;
  if (new Set([user, item, rating, times[0]]).size < 4) {
    throw new ReadError('--columns gives one column two roles');
  }
  if (times.length > 1) return { columns: { user, item, rating }, timeDoubt: tie('time', times) };
  return { columns: { user, item, rating, time: times.at(0) } };
}

function columnsInOrder(order: readonly string[], width: number): Columns {
  const [user, item, rating, time] = roles.map((role) => order.indexOf(role));
  if (Math.max(user, item, rating, time) >= width) {
    throw new ReadError(`--columns lists ${order.length} columns, but there are only ${width}`);
  }
  return { user, item, rating, time: time < 0 ? undefined : time };
}

function holdsTimes(rows: readonly Row[], column: number): boolean {
  const cells = rows.map((row) => row[column]).filter((cell) => !isMissing(cell));
  return cells.filter(isPlainlyTime).length > 0.9 * cells.length;
}

/** Without a header, only user, item, rating and perhaps a time are safe to assume. */
function assumedColumns(rows: readonly Row[], width: number): Columns {
  if (width < 3) {
    throw new ReadError(
      `found ${counted(width, 'column')} in ${listed(rows[0])}, but user, item and rating take three; if the separator was missed, give --separator`,
    );
  }
  if (!holdsTimes(rows, 2)) {
    if (width === 3) return { user: 0, item: 1, rating: 2 };
    if (width === 4 && holdsTimes(rows, 3)) return { user: 0, item: 1, rating: 2, time: 3 };
  }
  throw new ReadError(
    `can't tell which of the ${width} columns in ${listed(rows[0])} are user, item and rating; give their roles in order, as in --columns user,item,_,rating,time`,
  );
}

function layoutWithHeader(header: readonly string[], { inOrder, byName }: ColumnChoice) {
  const width = filledWidth(header);
  if (inOrder) return { header, width, columns: columnsInOrder(inOrder, header.length) };
  return { header, width, ...columnsByHeader(header, byName) };
}

function layoutWithoutHeader(rows: readonly Row[], { inOrder }: ColumnChoice) {
  const length = usualLength(rows);
  if (inOrder) return { width: length, columns: columnsInOrder(inOrder, length) };
  // Past the third, a column counts only if some row fills it: lines may end in a separator.
  const usual = rows.filter((row) => row.length === length);
  const width = Math.max(Math.min(length, 3), ...usual.map(filledWidth));
  return { width, columns: assumedColumns(usual, width) };
}

function layoutOfSample(sample: Batch, choice: ColumnChoice): Layout {
  const positions = sample.positions.filter((_, index) => filledWidth(sample.rows[index]) > 0);
  const rows = sample.rows.filter((row) => filledWidth(row) > 0);
  if (rows.length === 0) throw new ReadError('there are no ratings');
  const { titleRows, hasHeader } = readTopRows(rows, choice.byName);
  const body = rows.slice(titleRows);
  return hasHeader || choice.byName
    ? { ...layoutWithHeader(headerOf(body), choice), titleRows, after: positions[titleRows] }
    : { ...layoutWithoutHeader(body, choice), titleRows, after: positions[titleRows - 1] ?? 0 };
}

/** Finds the header and each role's column, or says why that would be a guess. */
export function findLayout(table: Table, choice: ColumnChoice = {}): Layout {
  if ('sample' in table) return layoutOfSample(table.sample, choice);
  return { ...layoutWithHeader(table.names, choice), titleRows: 0, after: 0 };
}
