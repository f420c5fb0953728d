/** When the engine takes each shortcut. None changes a result, and tests force each on and off. */
export interface FastPaths {
  /** Walk densely for a user whose rater lists hold this many entries per user in the data. */
  readonly denseWalkFrom: number;
  /** In the dense walk, keep four whole-number sums in one double. */
  readonly packedSums: boolean;
  /** Rank the candidates who share one item in groups that tie, and not one by one. */
  readonly tiedGroups: boolean;
  /** Start threads for a sweep of at least this cost: rater-list entries × rankings. */
  readonly threadsFrom: number;
}

export const DEFAULT_FAST_PATHS: FastPaths = {
  denseWalkFrom: 2,
  packedSums: true,
  tiedGroups: true,
  threadsFrom: 60_000_000,
};
