// For the files that are read row by row, and not into a table of ratings.
import { openFile } from '../formats/open.ts';
import { type Opening, parsed, type Table } from '../formats/table.ts';
import type { Collector } from './collector.ts';
import type { Layout } from './layout.ts';
import { collectBatch, filesAt } from './read.ts';
import { ReadError } from './read-error.ts';

/** Opens a file for `read`. A fault gets the file's name, and `columnsFlag` in place of `--columns`. */
export async function withTable(
  path: string,
  { columnsFlag = '--columns', ...opening }: Omit<Opening, 'cleanUps'> & { columnsFlag?: string },
  read: (table: Table) => Promise<void>,
): Promise<void> {
  const cleanUps: (() => void)[] = [];
  let table: Table | undefined;
  try {
    table = await openFile(path, { ...opening, cleanUps });
    await read(table);
  } catch (error) {
    opening.hooks.signal?.throwIfAborted();
    if (!(error instanceof ReadError)) throw error;
    const cause = error.message.replaceAll('--columns', columnsFlag);
    throw error.inSource(filesAt(path).name, table?.unit ?? 'line', cause);
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}

export async function collectAll(table: Table, layout: Layout, collector: Pick<Collector, 'add'>) {
  const used = Object.values(layout.columns).filter((column) => column !== undefined);
  for await (const batch of table.batches(used)) collectBatch(parsed(batch), layout, collector);
}
