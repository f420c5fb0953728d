// The file in which programs exchange predictions: user, item, prediction.
import { parseOptions } from '@sparsecf/core';
import Papa from 'papaparse';
import { z } from 'zod';
import { openFile } from './formats/open.ts';
import { parsed, type Table } from './formats/table.ts';
import { type DataOptions, dataOptionsSchema, type LoadHooks } from './options.ts';
import { idOf, isMissing, isNumeric, textOf } from './reading/cells.ts';
import { type ColumnChoice, columnsSchema } from './reading/columns.ts';
import { findLayout } from './reading/layout.ts';
import { RatingParser } from './reading/rating-parser.ts';
import { collectBatch } from './reading/read.ts';
import { ReadError } from './reading/read-error.ts';
import { printable, quoted } from './wording.ts';

export interface PredictionRow {
  readonly user: string;
  readonly item: string;
  /** NaN means not covered. */
  readonly prediction: number;
  readonly fold: number;
}

export interface PredictionFileOptions extends Pick<DataOptions, 'encoding' | 'decimal'> {
  /** As `columns`, with `rating` standing for the prediction: `user=uid,item=iid,rating=guess`. */
  readonly predictionColumns?: string;
}

/** Each user's predictions by item. */
export type PredictionFile = ReadonlyMap<string, ReadonlyMap<string, number>>;

/** Such a header wins over `rating`, which beside it is the true rating. */
const PREDICTION_HEADER = /^(pred(ict(ions?|ed))?|est(imated?)?)([ _-]?(rating|score))?$/i;

/** A spreadsheet would run an id such as `=A1`, so it is written with one more apostrophe before it. */
const FORMULA_LIKE = /^(?!'*[-+][\d.]+$)'*[-=+@]/;
const escaped = (id: string) => (FORMULA_LIKE.test(id) ? `'${id}` : id);
const unescaped = (id: string) =>
  id[0] === "'" && FORMULA_LIKE.test(id.slice(1)) ? id.slice(1) : id;

function usualColumns(table: Table): ColumnChoice {
  const rows =
    'names' in table ? [table.names] : table.sample.rows.filter((row) => !row.some(isNumeric));
  const rating = rows
    .flat()
    .map(textOf)
    .find((text) => PREDICTION_HEADER.test(text));
  return rating ? { byName: { rating } } : {};
}

/** Reads any format that ratings come in. An empty cell, NaN or NA means not covered. */
export async function readPredictions(
  path: string,
  { encoding, decimal, predictionColumns }: PredictionFileOptions,
  hooks: LoadHooks,
): Promise<PredictionFile> {
  const options = parseOptions(dataOptionsSchema, { encoding, decimal });
  const { predictionColumns: columns } = parseOptions(
    z.object({ predictionColumns: columnsSchema.optional() }),
    { predictionColumns },
  );
  const parser = new RatingParser(options);
  const byUser = new Map<string, Map<string, number>>();

  function add(userCell: unknown, itemCell: unknown, cell: unknown, _: unknown, position: number) {
    const user = unescaped(idOf(userCell, 'user', position));
    const item = unescaped(idOf(itemCell, 'item', position));
    const byItem = byUser.get(user) ?? new Map<string, number>();
    if (byItem.has(item)) {
      throw new ReadError(`user ${quoted(user)} and item ${quoted(item)} come twice`, position);
    }
    const isUncovered = isMissing(cell) || /^-?nan$/i.test(textOf(cell));
    byUser.set(user, byItem.set(item, isUncovered ? Number.NaN : parser.parse(cell, position)));
  }

  const cleanUps: (() => void)[] = [];
  let table: Table | undefined;
  try {
    table = await openFile(path, { options, hooks, cleanUps });
    const layout = findLayout(table, columns ?? usualColumns(table));
    const { user, item, rating } = layout.columns;
    for await (const batch of table.batches([user, item, rating]))
      collectBatch(parsed(batch), layout, { add });
    parser.finish();
    const column = layout.header ? quoted(layout.header[rating]) : rating + 1;
    hooks.onNote?.(`${printable(path)}: ${table.format}; the predictions are in column ${column}`);
    return byUser;
  } catch (error) {
    hooks.signal?.throwIfAborted();
    if (!(error instanceof ReadError)) throw error;
    // The reader advises the flag of the ratings, and this file has its own.
    const cause = error.message.replaceAll('--columns', '--prediction-columns');
    throw error.inSource(printable(path), table?.unit ?? 'line', cause);
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}

/** Every digit is kept. With several folds, a fourth column has each row's, counting from 1. */
export async function* predictionsCsv(
  batches: AsyncIterable<readonly PredictionRow[]>,
  folds: number,
): AsyncIterable<string> {
  const lines = (rows: unknown[][]) =>
    `${Papa.unparse(
      rows.map((row) => row.slice(0, folds > 1 ? 4 : 3)),
      { newline: '\n' },
    )}\n`;
  yield lines([['user', 'item', 'prediction', 'fold']]);
  for await (const rows of batches) {
    if (rows.length === 0) continue;
    yield lines(
      rows.map(({ user, item, prediction, fold }) => [
        escaped(user),
        escaped(item),
        Number.isNaN(prediction) ? '' : prediction,
        fold + 1,
      ]),
    );
  }
}
