import { BLOCK, NO_BUCKET, type Workspace } from '../workspace.ts';
import { createRuns, levelsOf } from './runs.ts';

/** What one unit of Σx², Σxy and Σy² is worth in a packed double, whose lowest bits hold n. */
interface Packing {
  readonly xx: number;
  readonly xy: number;
  readonly yy: number;
}

/** Packed doubles are kept in this unit, because V8 adds whole ones as integers, at a third of the speed. */
const UNIT = 2 ** -53;

/** The rater lists, in any order within each. Votes read the walk's own, which are in the cache. */
export interface DenseLists {
  readonly raters: Int32Array | Uint16Array;
  readonly values: Float64Array | Uint8Array;
}

/**
 * The walk for a user who meets most others, many of them often. It adds straight into an array with
 * a place for every user, without a branch or a record. It fills in every slot.
 */
export function createDenseWalk(workspace: Workspace, packFrom: number) {
  const { index } = workspace;
  const { counts, scale, stepsPerUnit, byItem } = index;
  const userCount = counts.length;
  /** Products of two ratings are whole multiples of 1 / `fine`. */
  const fine = stepsPerUnit ** 2;
  const step = 1 / stepsPerUnit;
  const runCount = byItem.starts.length * levelsOf(index);
  const mayPack = fine > 0 && runCount < 2 ** 28 && byItem.keys.length >= packFrom * runCount;
  const runs = createRuns(index, mayPack);
  const state = { hasRuns: false };
  /** `packed` is all zeros between walks. */
  const perUser = { packed: new Float64Array(userCount), centreOf: new Float64Array(userCount) };

  function addPlain(user: number): void {
    const { userStarts, items, ownValues, itemStarts, raters, theirValues } = workspace;
    const { coItems, sums } = workspace;
    const { centreOf } = perUser;
    for (let own = userStarts[user]; own < userStarts[user + 1]; own++) {
      const x = ownValues[own] - centreOf[user];
      const end = itemStarts[items[own] + 1];
      for (let theirs = itemStarts[items[own]]; theirs < end; theirs++) {
        const other = raters[theirs];
        const y = theirValues[theirs] - centreOf[other];
        const at = (3 * other) | 0;
        coItems[other]++;
        sums[at] += x * y;
        sums[(at + 1) | 0] += x * x;
        sums[(at + 2) | 0] += y * y;
      }
    }
  }

  /**
   * With ratings in whole steps, the four sums are small whole numbers. If their largest possible
   * values fit side by side in a double's 53 bits, one exact addition updates them all.
   */
  function packingFor(user: number): Packing | undefined {
    const { userStarts, ownValues } = workspace;
    let sum = 0;
    let squares = 0;
    for (let own = userStarts[user]; own < userStarts[user + 1]; own++) {
      sum += ownValues[own];
      squares += ownValues[own] * ownValues[own];
    }
    const roomFor = (largest: number) => 2 ** Math.ceil(Math.log2(largest + 1));
    const xx = roomFor(counts[user]);
    const xy = xx * roomFor(fine * squares);
    const yy = xy * roomFor(fine * sum * scale.max);
    if (yy * (fine * counts[user] * scale.max ** 2 + 1) > 2 ** 53) return undefined;
    return { xx: xx * fine, xy: xy * fine, yy: yy * fine };
  }

  function addToRun(from: number, to: number, term: number): void {
    const { raters } = runs;
    const { packed } = perUser;
    const last = (to - 7) | 0;
    let at = from | 0;
    for (; at < last; at = (at + 8) | 0) {
      packed[raters[at]] += term;
      packed[raters[(at + 1) | 0]] += term;
      packed[raters[(at + 2) | 0]] += term;
      packed[raters[(at + 3) | 0]] += term;
      packed[raters[(at + 4) | 0]] += term;
      packed[raters[(at + 5) | 0]] += term;
      packed[raters[(at + 6) | 0]] += term;
      packed[raters[(at + 7) | 0]] += term;
    }
    for (; at < to; at++) packed[raters[at]] += term;
  }

  /** Adds 1 + x²·xx + xy·xy + y²·yy, which is the same for a whole run. */
  function addPacked(user: number, { xx, xy, yy }: Packing): void {
    const { userStarts, items, ownValues } = workspace;
    const { levels, starts } = runs;
    for (let own = userStarts[user]; own < userStarts[user + 1]; own++) {
      const x = ownValues[own];
      for (let level = 0, run = items[own] * levels; level < levels; level++, run++) {
        const y = level * step;
        addToRun(starts[run], starts[run + 1], UNIT * (1 + x * x * xx + y * (x * xy + y * yy)));
      }
    }
  }

  function unpack({ xx, xy, yy }: Packing, from: number, to: number): void {
    const { coItems, sums } = workspace;
    const { packed } = perUser;
    // These are powers of two, so multiplying by their reciprocals is exact.
    const perXx = fine / xx;
    const perXy = fine / xy;
    const perYy = fine / yy;
    const grain = 1 / fine;
    for (let other = from | 0; other < to; other++) {
      let rest = packed[other] / UNIT;
      packed[other] = 0;
      const sumYy = Math.floor(rest * perYy) * grain;
      rest -= sumYy * yy;
      const sumXy = Math.floor(rest * perXy) * grain;
      rest -= sumXy * xy;
      const sumXx = Math.floor(rest * perXx) * grain;
      coItems[other] = rest - sumXx * xx;
      const at = Math.imul(3, other);
      sums[at] = sumXy;
      sums[(at + 1) | 0] = sumXx;
      sums[(at + 2) | 0] = sumYy;
    }
  }

  function listMet(): void {
    const { current, met, others, coItems, weights, buckets } = workspace;
    const end = userCount;
    let count = 0;
    for (let other = 0; other < end; other++) {
      others[other] = other;
      met[count] = other;
      count += +(coItems[other] > 0);
    }
    weights.fill(0, 0, end);
    buckets.fill(NO_BUCKET, 0, end);
    current.voterEnd = end;
    current.slotEnd = count;
  }

  function walk(centres: Float64Array | undefined): void {
    const { current, coItems, sums } = workspace;
    const { centreOf } = perUser;
    const { user } = current;
    if (mayPack && !state.hasRuns) runs.fill();
    state.hasRuns = true;
    const packing = mayPack && centres === undefined ? packingFor(user) : undefined;
    if (packing) {
      addPacked(user, packing);
      for (let at = 0; at < userCount; at += BLOCK)
        unpack(packing, at, Math.min(userCount, at + BLOCK));
    } else {
      if (centres === undefined) centreOf.fill(0);
      else centreOf.set(centres);
      coItems.fill(0, 0, userCount);
      sums.fill(0);
      addPlain(user);
    }
    coItems[user] = 0;
    listMet();
  }

  function beginFold(): void {
    state.hasRuns = false;
  }

  const lists: DenseLists = mayPack ? runs : { raters: byItem.keys, values: byItem.values };
  return { lists, beginFold, walk };
}
