// Tallies are flat arrays, so that threads, checkpoints and clusters pass them on bit for bit without
// knowing the task. A tally's rows are the settings asked for, and then the task's baselines.

/** The sums from which one row's metrics follow. The tallies of disjoint shards add up. */
export interface Tally {
  /** The task's `sums`, for each cut-off if it has those. */
  readonly sums: Float64Array;
  /** For each cut-off, a bit for each item that is on some list. These add up as a union. */
  readonly listed: Uint8Array;
}

/** All the rows' tallies for one shard, end to end. */
export interface ShardTally extends Tally {
  /** If the study has `parts`: each row's `sums` for each part. */
  readonly partSums: Float64Array;
  /** For each of the study's `groupings`. */
  readonly groupings: readonly GroupSums[];
  readonly work: number;
  /** If the study `keepsAnswers`: the first setting's predictions, or its lists end to end. */
  readonly answers?: Float64Array | Int32Array;
}

export interface GroupSums {
  /** The groups that have test rows in the shard. */
  readonly groups: Int32Array;
  /** For each row, and in it for each of these groups, the task's `groupSums`. */
  readonly sums: Float64Array;
}

/** Zeros for the groups that occur in `groupOf`, and the place of each entry's group among them. */
export function emptyGroupSums(groupOf: Int32Array, sumsPerGroup: number) {
  const groups = Int32Array.from(new Set(groupOf));
  const placeOf = new Map(Array.from(groups, (group, place) => [group, place]));
  const places = groupOf.map((group) => placeOf.get(group) as number);
  return { groups, sums: new Float64Array(groups.length * sumsPerGroup), places };
}

/** Piece `place` of an array that is `count` pieces of one length. It is a view. */
export function pieceOf<Numbers extends Float64Array | Uint8Array>(
  whole: Numbers,
  place: number,
  count: number,
): Numbers {
  const length = whole.length / count;
  return whole.subarray(place * length, (place + 1) * length) as Numbers;
}

/** Adds `values` to the entries of `into` from `start` on. */
export function addSums(into: Float64Array, values: Float64Array, start = 0): void {
  for (let i = 0; i < values.length; i++) into[start + i] += values[i];
}

export function namedSums<Name extends string>(names: readonly Name[], values: Float64Array) {
  return Object.fromEntries(names.map((name, i) => [name, values[i]])) as Record<Name, number>;
}
