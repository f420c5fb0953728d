import type { RatingTable } from '@sparsecf/core';
import type { Fitted } from '../fitted.ts';
import type { Store } from '../ratings/store.ts';
import type { Links } from '../top-n/links.ts';

/** What a model's file holds. Items have the table's numbers throughout. */
export interface ModelData {
  readonly table: RatingTable;
  readonly fitted: Fitted;
}

/** The model as it is now, without the users and items that have no ratings left. */
export function compacted(store: Store, fitted: Fitted, links: Links): ModelData {
  const { table, item } = store.snapshot();
  const { blend, linking } = fitted;
  // An item that came after the fit has no place in what was fitted.
  const reordered = (byItem: Float64Array) =>
    new Float64Array(item.order).map((own) => byItem[own] ?? 0);
  const renumbered = (items: Int32Array) => items.map((own) => item.places[own]);
  const stored = links.store(links.storedItems());
  return {
    table,
    fitted: {
      ...fitted,
      blend: blend && { ...blend, itemBiases: reordered(blend.itemBiases) },
      linking: { ...linking, popularity: reordered(linking.popularity) },
      links: { ...stored, items: renumbered(stored.items), keys: renumbered(stored.keys) },
    },
  };
}
