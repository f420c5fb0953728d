import type { GroupSums, Setting } from '@sparsecf/core';

const FIELDS = ['covered', 'absoluteError', 'absoluteErrorAll'] as const;

/** One setting's sums for each group, over all folds. */
export type Totals = Record<(typeof FIELDS)[number], Float64Array>;

export function emptyTotals(settings: readonly Setting[], groups: number): Map<Setting, Totals> {
  const zeros = () => Object.fromEntries(FIELDS.map((field) => [field, new Float64Array(groups)]));
  return new Map(settings.map((setting) => [setting, zeros() as Totals]));
}

/** `settings` are those that the shard was scored for, in order. */
export function addShard(
  totals: Map<Setting, Totals>,
  settings: readonly Setting[],
  sums: GroupSums,
): void {
  const { groups } = sums;
  for (const [s, setting] of settings.entries()) {
    for (const field of FIELDS) {
      const [total, part] = [totals.get(setting)?.[field], sums[field]];
      if (total)
        for (let g = 0; g < groups.length; g++) total[groups[g]] += part[s * groups.length + g];
    }
  }
}
