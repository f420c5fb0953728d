import { limitOf, type Setting } from '@sparsecf/core';

/** The settings that differ only in K and formula. One pass over the votes answers for them all. */
export interface Ladder {
  readonly global: boolean;
  /** The Ks, ascending. A K's position here is its tier. */
  readonly limits: Float64Array;
  /** By tier: the tied group that K cuts, or −1, and the first number that it leaves out there. */
  readonly cutGroups: Int32Array;
  readonly cutOffs: Int32Array;
  /** By tier: the neighbours counted so far. */
  readonly stored: Float64Array;
  readonly rungs: readonly Rung[];
}

interface Rung {
  /** Positions in the grid, in `limits`, and among the grid's formulas. */
  readonly setting: number;
  readonly tier: number;
  readonly formula: number;
}

/** One ladder for each scope that the chosen settings have, `global` first. */
export function laddersOf(
  settings: readonly Setting[],
  isChosen: (setting: Setting) => boolean,
  formulas: readonly string[],
): Ladder[] {
  return ['global', 'raters'].flatMap((scope) => {
    const chosen = [...settings.entries()].filter(
      ([, one]) => one.scope === scope && isChosen(one),
    );
    if (chosen.length === 0) return [];
    const limits = Float64Array.from(new Set(chosen.map(([, { k }]) => limitOf(k)))).sort();
    return {
      global: scope === 'global',
      limits,
      cutGroups: new Int32Array(limits.length),
      cutOffs: new Int32Array(limits.length),
      stored: new Float64Array(limits.length),
      rungs: chosen.map(([setting, { k, formula }]) => ({
        setting,
        tier: limits.indexOf(limitOf(k)),
        formula: formulas.indexOf(formula),
      })),
    };
  });
}

/** Counts what a model would store for a user with this many candidates. */
export function countStored({ global, limits, stored }: Ladder, candidateCount: number): void {
  for (let tier = 0; tier < limits.length; tier++) {
    stored[tier] += global && limits[tier] < candidateCount ? limits[tier] : candidateCount;
  }
}
