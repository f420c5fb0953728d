import { type AnySetting, describeSetting, limitOf } from '@sparsecf/core';

/** Groups the results that differ only in K, each group by ascending K. */
export function byFamily<One extends { readonly setting: AnySetting }>(
  results: readonly One[],
): One[][] {
  const families = Map.groupBy(results, ({ setting }) => describeSetting({ ...setting, k: 'all' }));
  return [...families.values()].map((family) =>
    family.sort((a, b) => limitOf(a.setting.k) - limitOf(b.setting.k)),
  );
}
