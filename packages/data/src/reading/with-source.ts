import { openFile } from '../formats/open.ts';
import type { Opening, Table } from '../formats/table.ts';
import { printable } from '../wording.ts';
import { ReadError, type Unit } from './read-error.ts';

interface Source extends Omit<Opening, 'cleanUps'> {
  readonly name: string;
  /** What messages call `--columns`, if this source has a flag of its own. */
  readonly columnsFlag?: string;
}

export function nameOfFile(path: string): string {
  return path === '-' ? 'standard input' : printable(path);
}

/** Closes the files that `read` opens, and makes each fault one line with the source's name and the place. */
export async function withSource<Result>(
  { name, columnsFlag = '--columns', ...opening }: Source,
  read: (open: (path: string) => Promise<Table>) => Promise<Result>,
): Promise<Result> {
  const cleanUps: (() => void)[] = [];
  let unit: Unit = 'row';
  try {
    return await read(async (path) => {
      unit = 'line';
      const table = await openFile(path, { ...opening, cleanUps });
      unit = table.unit;
      return table;
    });
  } catch (error) {
    opening.hooks.signal?.throwIfAborted();
    if (!(error instanceof ReadError)) throw error;
    throw error.inSource(name, unit, error.message.replaceAll('--columns', columnsFlag));
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}

/** The same for a source that is one file. */
export function withTable<Result>(
  path: string,
  source: Omit<Source, 'name'>,
  read: (table: Table) => Promise<Result>,
): Promise<Result> {
  return withSource({ ...source, name: nameOfFile(path) }, async (open) => read(await open(path)));
}
