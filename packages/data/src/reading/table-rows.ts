import { type Batch, parsed, type Table } from '../formats/table.ts';
import { counted, listed } from '../wording.ts';
import { filledWidth } from './cells.ts';
import type { Collector } from './collector.ts';
import type { Layout } from './layout.ts';
import { ReadError } from './read-error.ts';

export function batchesOf(table: Table, { columns }: Layout) {
  return table.batches(Object.values(columns).filter((column) => column !== undefined));
}

/** Hands on the cells of each row below the header. An empty row is skipped, and a ragged one refused. */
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

export async function collectAll(table: Table, layout: Layout, collector: Pick<Collector, 'add'>) {
  for await (const batch of batchesOf(table, layout))
    collectBatch(parsed(batch), layout, collector);
}
