import { figure, table } from './text.ts';

export interface ListedNeighbour {
  readonly id: string;
  readonly similarity: number;
  /** The number of items that both rated; on the item basis, of users who rated both. */
  readonly coItems: number;
}

/** The ids must already be safe to print. */
export function neighbourTable(neighbours: readonly ListedNeighbour[]): string {
  if (neighbours.length === 0) return 'No neighbours.';
  const rows = neighbours.map(({ id, similarity, coItems }, place) => [
    String(place + 1),
    id,
    figure(similarity),
    String(coItems),
  ]);
  return table([['#', 'id', 'similarity', 'co-items'], ...rows], 2);
}
