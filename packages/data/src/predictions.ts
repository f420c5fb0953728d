// The files in which programs exchange answers: user, item and prediction, or user, item and rank.
import { parseOptions, type TaskName } from '@sparsecf/core';
import * as z from 'zod';
import { csvLines } from './csv-lines.ts';
import type { SourceTable } from './formats/table.ts';
import { collectAll } from './layouts/rows.ts';
import { type DataOptions, dataOptionsSchema, type LoadHooks } from './options.ts';
import { idOf, isMissing, isNumeric, textOf } from './reading/cells.ts';
import { type ColumnChoice, columnsSchema } from './reading/columns.ts';
import { RatingParser } from './reading/rating-parser.ts';
import { ReadError } from './reading/read-error.ts';
import { findSchema } from './reading/schema.ts';
import { withTable } from './reading/with-source.ts';
import { printable, quoted } from './wording.ts';

export interface PredictionRow {
  readonly user: string;
  readonly item: string;
  /** A rating, where NaN means not covered. In a list, a rank: the lowest comes first. */
  readonly value: number;
  /** From 0. A file that is read may have none. */
  readonly fold?: number;
}

export interface PredictionFileOptions extends Pick<DataOptions, 'encoding' | 'decimal'> {
  /** As `columns`, with `rating` for the prediction, or else `rank` or `score`: `user=uid,rank=pos`. */
  readonly predictionColumns?: string;
}

const PREDICTION = /^(pred(ict(ions?|ed))?|est(imated?)?)([ _-]?(rating|score))?$/i;
const RANK = /^(\w+[ _-])?(rank(ing)?|position|place)$/i;
const SCORE = /^scores?$/i;
/** In `predictionColumns`, these stand in the place of `rating`, and say which way a list runs. */
const ORDER_ROLE = /(?<=(^|,)\s*)(rank|score)(?=\s*([=,]|$))/;

/** The surest first. They win over `rating`, which beside them is the true rating. */
const HEADERS: Record<TaskName, RegExp[]> = {
  rating: [PREDICTION],
  ranking: [RANK, SCORE, PREDICTION],
};

function columnsOf(table: SourceTable, task: TaskName, given: ColumnChoice = {}): ColumnChoice {
  if (given.inOrder || given.byName?.rating) return given;
  const rows =
    'names' in table ? [table.names] : table.sample.rows.filter((row) => !row.some(isNumeric));
  const names = rows.flat().map(textOf);
  const [rating] = HEADERS[task].flatMap((header) => names.filter((name) => header.test(name)));
  return rating ? { byName: { ...given.byName, rating } } : given;
}

/**
 * Reads any format that ratings come in. An empty cell, NaN or NA is given as NaN, and a score as
 * the rank −score. `add` may give a reason to refuse its row.
 */
export async function readPredictions(
  path: string,
  { task, encoding, decimal, predictionColumns }: PredictionFileOptions & { task: TaskName },
  hooks: LoadHooks,
  add: (row: PredictionRow) => string | undefined,
): Promise<void> {
  const options = parseOptions(dataOptionsSchema, { encoding, decimal });
  const role = ORDER_ROLE.exec(predictionColumns ?? '')?.[0];
  const { predictionColumns: given } = parseOptions(
    z.object({ predictionColumns: columnsSchema.optional() }),
    {
      predictionColumns: role
        ? predictionColumns?.replace(ORDER_ROLE, 'rating')
        : predictionColumns,
    },
  );
  const parser = new RatingParser(options);

  await withTable(path, { options, hooks, columnsFlag: '--prediction-columns' }, async (table) => {
    const schema = findSchema(table, { columns: columnsOf(table, task, given) }, 'required');
    const { header, columns } = schema;
    const name = header?.[columns.rating as number];
    const isRank = role ? role === 'rank' : RANK.test(name ?? '');
    const isNamed = [...HEADERS.ranking, /^rating$/i].some((one) => one.test(name ?? ''));
    if (task === 'ranking' && !role && !isNamed) {
      throw new ReadError(
        'lists need a header: user,item,rank or user,item,score; or give --prediction-columns rank=NAME or score=NAME',
      );
    }
    const sign = task === 'ranking' && !isRank ? -1 : 1;
    const foldColumn = header?.findIndex((one) => one.toLowerCase() === 'fold') ?? -1;
    // A row's fold is handed on in the place of its time.
    const time = foldColumn < 0 ? undefined : foldColumn;
    await collectAll(
      table,
      { ...schema, columns: { ...columns, time } },
      {
        add(userCell, itemCell, cell, fold, position) {
          const [user, item] = [idOf(userCell, 'user', position), idOf(itemCell, 'item', position)];
          const isEmpty = isMissing(cell) || /^-nan$/i.test(textOf(cell));
          const value = isEmpty ? Number.NaN : sign * parser.parse(cell, position);
          const fault = add({
            user,
            item,
            value,
            fold: time === undefined ? time : parser.parse(fold, position) - 1,
          });
          if (fault)
            throw new ReadError(
              `user ${quoted(user)} and item ${quoted(item)}: ${fault}`,
              position,
            );
        },
      },
    );
    parser.finish();
    const column = name === undefined ? (columns.rating as number) + 1 : quoted(name);
    const order = task === 'rating' ? '' : `, the ${isRank ? 'lowest' : 'highest'} first`;
    const what = task === 'rating' ? 'the predictions are in' : 'the lists go by';
    hooks.onNote?.(`${printable(path)}: ${table.format}; ${what} column ${column}${order}`);
  });
}

/** Every digit is kept. With several folds, a fourth column has each row's, counting from 1. */
export async function* predictionsCsv(
  batches: AsyncIterable<readonly PredictionRow[]>,
  { task, folds }: { task: TaskName; folds: readonly unknown[] },
): AsyncIterable<string> {
  const width = folds.length > 1 ? 4 : 3;
  const lines = (rows: unknown[][]) => csvLines(rows.map((row) => row.slice(0, width)));
  yield lines([['user', 'item', task === 'rating' ? 'prediction' : 'rank', 'fold']]);
  for await (const rows of batches) {
    yield lines(
      rows.map(({ user, item, value, fold = 0 }) => [
        user,
        item,
        Number.isNaN(value) ? '' : value,
        fold + 1,
      ]),
    );
  }
}
