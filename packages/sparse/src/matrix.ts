import type { SparseRows } from './rows.ts';

/** The same cells twice: each row's columns and each column's rows, both in ascending order. */
export interface SparseMatrix {
  readonly byRow: SparseRows;
  readonly byColumn: SparseRows;
}

/** A view: a change to either matrix shows in both. */
export function transposed({ byRow, byColumn }: SparseMatrix): SparseMatrix {
  return { byRow: byColumn, byColumn: byRow };
}
