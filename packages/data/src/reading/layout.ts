import type { Batch, Table } from '../formats/table.ts';
import type { RatingColumn } from '../options.ts';
import { counted, listed, quoted } from '../wording.ts';
import { filledWidth, isMissing, isNumeric, type Row, usualLength } from './cells.ts';
import { type ColumnChoice, type Role, roles } from './columns.ts';
import { candidatesFor } from './header-names.ts';
import { ReadError } from './read-error.ts';
import { isPlainlyTime } from './time-parser.ts';
import { headerOf, readTopRows } from './top-rows.ts';

type Columns = { user: number; item: number; rating?: number; time?: number };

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
const OR_IMPLICIT = ', or give --implicit if the rows are purchases or clicks';

/** What a layout is looked for with. `rows` are some that lie below the header, if any are at hand. */
interface Search extends ColumnChoice {
  readonly ratingColumn: RatingColumn;
  readonly rows?: readonly Row[];
}

function columnsByHeader(header: readonly string[], search: Search) {
  const { byName: names = {}, ratingColumn, rows } = search;
  const isSought = (role: Role) => role !== 'rating' || ratingColumn !== 'ignored';
  const found = roles.map((role) => (isSought(role) ? candidatesFor(role, header, names) : []));
  const couldBeRating = (name: string, column: number) =>
    name !== '' &&
    !found.flat().includes(column) &&
    (rows?.some((row) => isNumeric(row[column])) ?? true);
  const needsRating = ratingColumn === 'required' || header.some(couldBeRating);
  const isNeeded = (role: Role) => role !== 'time' && (role !== 'rating' || needsRating);
  const tie = (role: Role, columns: number[]) =>
    new ReadError(
      `the ${role} could be any of the columns ${listed(columns.map((column) => header[column]))}; choose with --columns ${role}=NAME`,
    );
  for (const [index, role] of roles.entries()) {
    const name = names[role];
    if (found[index].length === 0 && isSought(role) && (name || isNeeded(role))) {
      const missing = name ? `is named ${quoted(name)}` : `is plainly the ${role}`;
      const other = role === 'rating' && ratingColumn === 'optional' ? OR_IMPLICIT : '';
      throw new ReadError(`none of the columns ${listed(header)} ${missing}; ${NAME_THEM}${other}`);
    }
    if (found[index].length > 1 && role !== 'time') throw tie(role, found[index]);
  }
  const [[user], [item], ratings, times] = found;
  const taken = [user, item, ...ratings, ...times.slice(0, 1)];
  if (new Set(taken).size < taken.length)
    throw new ReadError('--columns gives one column two roles');
  const columns = { user, item, rating: ratings.at(0) };
  if (times.length > 1) return { columns, timeDoubt: tie('time', times) };
  return { columns: { ...columns, time: times.at(0) } };
}

function columnsInOrder(order: readonly string[], width: number, need: RatingColumn): Columns {
  const [user, item, rating, time] = roles.map((role) => order.indexOf(role));
  if (Math.max(user, item, rating, time) >= width) {
    throw new ReadError(`--columns lists ${order.length} columns, but there are only ${width}`);
  }
  if (rating < 0 && need === 'required')
    throw new ReadError('in --columns, no column is the rating');
  const hasRating = rating >= 0 && need !== 'ignored';
  return { user, item, rating: hasRating ? rating : undefined, time: time < 0 ? undefined : time };
}

function holdsTimes(rows: readonly Row[], column: number): boolean {
  const cells = rows.map((row) => row[column]).filter((cell) => !isMissing(cell));
  return cells.filter(isPlainlyTime).length > 0.9 * cells.length;
}

/** Without a header, only user, item, rating and perhaps a time are safe to assume. */
function assumedColumns(rows: readonly Row[], width: number, need: RatingColumn): Columns {
  if (width < (need === 'required' ? 3 : 2)) {
    const needed =
      need === 'required' ? 'user, item and rating take three' : 'user and item take two';
    throw new ReadError(
      `found ${counted(width, 'column')} in ${listed(rows[0])}, but ${needed}; if the separator was missed, give --separator`,
    );
  }
  if (width === 2 || (need === 'ignored' && width <= 4)) return { user: 0, item: 1 };
  if (width === 3 && need === 'optional' && holdsTimes(rows, 2))
    return { user: 0, item: 1, time: 2 };
  if (!holdsTimes(rows, 2)) {
    if (width === 3) return { user: 0, item: 1, rating: 2 };
    if (width === 4 && holdsTimes(rows, 3)) return { user: 0, item: 1, rating: 2, time: 3 };
  }
  throw new ReadError(
    `can't tell which of the ${width} columns in ${listed(rows[0])} are user, item and rating; give their roles in order, as in --columns user,item,_,rating,time`,
  );
}

function layoutWithHeader(header: readonly string[], search: Search) {
  const width = filledWidth(header);
  const { inOrder, ratingColumn } = search;
  if (inOrder)
    return { header, width, columns: columnsInOrder(inOrder, header.length, ratingColumn) };
  return { header, width, ...columnsByHeader(header, search) };
}

function layoutWithoutHeader(rows: readonly Row[], { inOrder, ratingColumn }: Search) {
  const length = usualLength(rows);
  if (inOrder) return { width: length, columns: columnsInOrder(inOrder, length, ratingColumn) };
  // Past those needed, a column counts only if some row fills it: lines may end in a separator.
  const usual = rows.filter((row) => row.length === length);
  const needed = ratingColumn === 'ignored' ? 2 : 3;
  const width = Math.max(Math.min(length, needed), ...usual.map(filledWidth));
  return { width, columns: assumedColumns(usual, width, ratingColumn) };
}

function layoutOfSample(sample: Batch, search: Search): Layout {
  const positions = sample.positions.filter((_, index) => filledWidth(sample.rows[index]) > 0);
  const rows = sample.rows.filter((row) => filledWidth(row) > 0);
  if (rows.length === 0) throw new ReadError('there are no ratings');
  const { titleRows, hasHeader } = readTopRows(rows, search.byName);
  const body = rows.slice(titleRows);
  if (!hasHeader && !search.byName) {
    return {
      ...layoutWithoutHeader(body, search),
      titleRows,
      after: positions[titleRows - 1] ?? 0,
    };
  }
  const layout = layoutWithHeader(headerOf(body), { ...search, rows: body.slice(1) });
  return { ...layout, titleRows, after: positions[titleRows] };
}

/** Finds the header and each role's column, or says why that would be a guess. */
export function findLayout(
  table: Table,
  choice: ColumnChoice = {},
  ratingColumn: RatingColumn = 'required',
): Layout {
  const search = { ...choice, ratingColumn };
  if ('sample' in table) return layoutOfSample(table.sample, search);
  return { ...layoutWithHeader(table.names, search), titleRows: 0, after: 0 };
}
