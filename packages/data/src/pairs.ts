import { parseOptions } from '@sparsecf/core';
import { parsed } from './formats/table.ts';
import { collectBatch, usedColumns } from './layouts/rows.ts';
import { type DataOptions, dataOptionsSchema, type LoadHooks } from './options.ts';
import { columnNames, notesOn } from './reading/account.ts';
import { idOf } from './reading/cells.ts';
import { findSchema } from './reading/schema.ts';
import { nameOfFile, withTable } from './reading/with-source.ts';

export type Pair = { user: string; item: string };
type PairOptions = Pick<
  DataOptions,
  'columns' | 'separator' | 'escape' | 'encoding' | 'member' | 'sheet'
>;

/** Hands `use` the user and the item of each row as they are read, in the file's order. */
export function withPairs<Result>(
  path: string,
  given: PairOptions,
  hooks: LoadHooks,
  use: (pieces: AsyncIterable<Pair[]>) => Promise<Result>,
): Promise<Result> {
  const options = parseOptions(dataOptionsSchema, given);
  return withTable(path, { options, hooks }, (table) => {
    const schema = findSchema(table, options, 'ignored');
    async function* pieces() {
      for await (const batch of table.batches(usedColumns(schema))) {
        const pairs: Pair[] = [];
        collectBatch(parsed(batch), schema, {
          add(user, item, _rating, _time, position) {
            pairs.push({ user: idOf(user, 'user', position), item: idOf(item, 'item', position) });
          },
        });
        yield pairs;
      }
    }
    const reading = {
      format: table.format,
      columns: columnNames(schema),
      titleRows: schema.titleRows,
    };
    for (const note of notesOn(reading)) hooks.onNote?.(`${nameOfFile(path)}: ${note}`);
    return use(pieces());
  });
}

/** The user and the item of each row, in the file's order and with any repeats. */
export async function readPairs(
  path: string,
  given: PairOptions = {},
  hooks: LoadHooks = {},
): Promise<Pair[]> {
  return withPairs(path, given, hooks, async (pieces) => (await Array.fromAsync(pieces)).flat());
}
