import type { Batch, Table } from '../formats/table.ts';
import { counted, listed, quoted } from '../wording.ts';
import { filledWidth, isEmpty, isMissing, isNumeric, type Row, textOf } from './cells.ts';
import { type ColumnChoice, type Role, requiredRoles, roles } from './columns.ts';
import { columnsFitting, columnsNamed } from './header-names.ts';
import { ReadError } from './read-error.ts';
import { isPlainlyTime } from './time-parser.ts';

type Columns = Record<Exclude<Role, 'time'>, number> & { time?: number };
type Names = Readonly<Partial<Record<Role, string>>>;

/** Where the ratings are in a table. */
export interface Layout {
  readonly columns: Readonly<Columns>;
  readonly header?: readonly string[];
  /** The position of the header or the last title row; ratings come after it. */
  readonly after: number;
  readonly titleRows: number;
  /** How many cells a row has, empty ones at its end aside. */
  readonly width: number;
  /** Set when several columns could be the time. */
  readonly timeDoubt?: ReadError;
}

const NAME_THEM = 'name them with --columns user=NAME,item=NAME,rating=NAME';

function candidatesFor(role: Role, header: readonly string[], names: Names): number[] {
  const name = names[role];
  if (name !== undefined) return columnsNamed(name, header);
  const taken = Object.values(names).flatMap((other) => columnsNamed(other, header));
  return columnsFitting(
    role,
    header.map((text, column) => (taken.includes(column) ? '' : text)),
  );
}

/** How many of user, item and rating a row names. A row with a number in it is data. */
export function rolesNamed(row: Row, names: Names = {}): number {
  const header = row.map(textOf);
  const named = requiredRoles.filter((role) => candidatesFor(role, header, names).length > 0);
  return named.length < 3 && row.some(isNumeric) ? 0 : named.length;
}

function columnsByHeader(header: readonly string[], names: Names) {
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

/** The commonest width, so that one bad row is blamed and not all the others. */
export function usualWidth(rows: readonly Row[], widthOf = filledWidth): number {
  const counts = new Map<number, number>();
  for (const width of rows.map(widthOf)) counts.set(width, (counts.get(width) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** R's `write.table` numbers the rows, and leaves that column out of the header. */
function withRowNumbers(header: string[], rows: readonly Row[]): string[] {
  const isNumbered = (row: Row, index: number) =>
    row.length === header.length + 1 && !isEmpty(row.at(-1)) && row[0] === String(index + 1);
  return rows.length > 2 && rows.every(isNumbered) ? ['', ...header] : header;
}

/** Words above a column of numbers, which no row below repeats as a user or an item would be. */
function isUnknownHeader([first, ...rest]: readonly Row[]): boolean {
  const below = (column: number) => rest.map((row) => row[column]);
  const isWord = (cell: unknown, column: number) =>
    isEmpty(cell) || !(isNumeric(cell) || isPlainlyTime(cell) || below(column).includes(cell));
  const headsNumbers = (cell: unknown, column: number) =>
    !isEmpty(cell) && below(column).some(isNumeric);
  return first.length >= 3 && first.every(isWord) && first.some(headsNumbers);
}

function isTitle(row: Row): boolean {
  const hasOneCell = row.filter((cell) => !isEmpty(cell)).length === 1;
  return hasOneCell || (textOf(row[0]).startsWith('#') && !row.slice(2, 4).some(isNumeric));
}

/** The index of the header among the first rows, or −1. Rows above it must not be ratings. */
function headerIndex(rows: readonly Row[], names: Names): number {
  const firstRating = rows.findIndex(
    (row) => row.slice(2).some(isNumeric) && !isTitle(row) && filledWidth(row) === usualWidth(rows),
  );
  const scores = rows
    .slice(0, firstRating < 0 ? undefined : firstRating + 1)
    .map((row) => rolesNamed(row, names));
  const best = Math.max(0, ...scores);
  return best >= 2 ? scores.indexOf(best) : -1;
}

function layoutOfNamed(header: readonly string[], choice?: ColumnChoice) {
  const width = filledWidth(header);
  if (choice && 'inOrder' in choice) {
    return { header, width, columns: columnsInOrder(choice.inOrder, width) };
  }
  return { header, width, ...columnsByHeader(header, choice?.byName ?? {}) };
}

function layoutOfSample(sample: Batch, choice?: ColumnChoice): Layout {
  const positions = sample.positions.filter((_, index) => filledWidth(sample.rows[index]) > 0);
  const rows = sample.rows.filter((row) => filledWidth(row) > 0);
  if (rows.length === 0) throw new ReadError('there are no ratings');
  const order = choice && 'inOrder' in choice ? choice.inOrder : undefined;

  const known = headerIndex(rows, choice && 'byName' in choice ? choice.byName : {});
  const titleRows =
    known >= 0
      ? known
      : Math.max(
          0,
          rows.findIndex((row) => !isTitle(row)),
        );
  const body = rows.slice(titleRows);
  if (known >= 0 || isUnknownHeader(body) || (choice && !order)) {
    const header = withRowNumbers(body[0].map(textOf), body.slice(1));
    return { ...layoutOfNamed(header, choice), titleRows, after: positions[titleRows] };
  }

  // A column counts if any row of the usual length fills it.
  const length = usualWidth(body, (row) => row.length);
  const width = Math.max(...body.filter((row) => row.length === length).map(filledWidth));
  const columns = order
    ? columnsInOrder(order, length)
    : assumedColumns(body, Math.max(width, Math.min(length, 3)));
  return {
    columns,
    width: order ? length : Math.max(width, 3),
    titleRows,
    after: positions[titleRows - 1] ?? 0,
  };
}

/** Finds the header and each role's column, or says why that would be a guess. */
export function findLayout(table: Table, choice?: ColumnChoice): Layout {
  if ('sample' in table) return layoutOfSample(table.sample, choice);
  return { ...layoutOfNamed(table.names, choice), titleRows: 0, after: 0 };
}
