import { countEach, sharedArray, startsOf } from '@sparsecf/core';

/**
 * Numbered lists of keys with values, as plain data that threads can share. List n is the entries
 * from `starts[n]` up to `ends[n]`. A changed list is written anew at `used`, so a change costs
 * that list's length and a reader's loop stays as simple as over a fixed table.
 */
export interface Lists {
  starts: Int32Array;
  ends: Int32Array;
  keys: Int32Array;
  values: Float64Array;
  used: number;
}

export interface Entries {
  readonly keys: Int32Array;
  readonly values: Float64Array;
}

export function emptyLists(count: number, room = 0): Lists {
  return {
    starts: sharedArray(Int32Array, count),
    ends: sharedArray(Int32Array, count),
    keys: sharedArray(Int32Array, room),
    values: sharedArray(Float64Array, room),
    used: 0,
  };
}

/** Entry i joins list `owners[i]`. Each list keeps the order that its entries have here. */
export function groupIntoLists(owners: Int32Array, count: number, entries: Entries): Lists {
  const lists = emptyLists(count, owners.length);
  const { starts, ends, keys, values } = lists;
  starts.set(startsOf(countEach(owners, count)).subarray(0, count));
  ends.set(starts);
  for (let i = 0; i < owners.length; i++) {
    const place = ends[owners[i]]++;
    keys[place] = entries.keys[i];
    values[place] = entries.values[i];
  }
  lists.used = owners.length;
  return lists;
}

export function lengthOf({ starts, ends }: Lists, list: number): number {
  return ends[list] - starts[list];
}

/** Views that last until the next change. */
export function entriesOf({ starts, ends, keys, values }: Lists, list: number): Entries {
  return {
    keys: keys.subarray(starts[list], ends[list]),
    values: values.subarray(starts[list], ends[list]),
  };
}

export function replaceList(lists: Lists, list: number, { keys, values }: Entries): void {
  if (lists.used + keys.length > lists.keys.length) repack(lists, keys.length);
  lists.keys.set(keys, lists.used);
  lists.values.set(values, lists.used);
  lists.starts[list] = lists.used;
  lists.used += keys.length;
  lists.ends[list] = lists.used;
}

/** Drops the abandoned entries, and leaves enough room that the next repacking is far off. */
function repack(lists: Lists, extra: number): void {
  const { starts, ends, keys, values } = lists;
  let needed = extra;
  for (let list = 0; list < starts.length; list++) needed += ends[list] - starts[list];
  const room = emptyLists(0, Math.ceil(1.5 * needed) + starts.length);
  let used = 0;
  for (let list = 0; list < starts.length; list++) {
    const from = starts[list];
    starts[list] = used;
    for (let entry = from; entry < ends[list]; entry++, used++) {
      room.keys[used] = keys[entry];
      room.values[used] = values[entry];
    }
    ends[list] = used;
  }
  Object.assign(lists, { keys: room.keys, values: room.values, used });
}

/** Adds empty lists, if list number `list` is not there yet. */
export function makeRoomFor(lists: Lists, list: number): void {
  lists.starts = reaching(lists.starts, list);
  lists.ends = reaching(lists.ends, list);
}

/** The array itself if it has that place, or else a longer copy that ends in zeros. */
export function reaching<Numbers extends Uint8Array | Int32Array | Float64Array>(
  numbers: Numbers,
  place: number,
): Numbers {
  if (place < numbers.length) return numbers;
  const type = numbers.constructor as new (length: number) => Numbers;
  const longer = new type(place + 1 + (place >> 3));
  longer.set(numbers);
  return longer;
}
