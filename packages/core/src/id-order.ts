import { indices } from './arrays.ts';

/** Below this many ids, comparing them beats another round of counting. */
const SMALL_GROUP = 12;

function insertionSort(ids: readonly string[], order: Int32Array, start: number, end: number) {
  for (let next = start + 1; next < end; next++) {
    const index = order[next];
    let place = next;
    for (; place > start && ids[index] < ids[order[place - 1]]; place--) {
      order[place] = order[place - 1];
    }
    order[place] = index;
  }
}

/**
 * The indices of distinct `ids`, in the order that `<` gives them. A radix sort from the first code
 * unit on: each group of ids with a common prefix is split by the unit that follows it.
 */
export function orderOfIds(ids: readonly string[]): Int32Array {
  const order = indices(ids.length);
  const moved = new Int32Array(ids.length);
  const keys = new Int32Array(ids.length);
  const groups = [{ start: 0, end: ids.length, depth: 0 }];

  for (let group = groups.pop(); group; group = groups.pop()) {
    const { start, end, depth } = group;
    if (end - start < SMALL_GROUP) {
      insertionSort(ids, order, start, end);
      continue;
    }
    let highest = 0;
    for (let i = start; i < end; i++) {
      const id = ids[order[i]];
      // An id that ends here comes before all that go on.
      keys[i] = depth < id.length ? id.charCodeAt(depth) + 1 : 0;
      highest = Math.max(highest, keys[i]);
    }
    const next: number[] = new Array(highest + 1).fill(0);
    for (let i = start; i < end; i++) next[keys[i]]++;
    for (let key = 0, place = start; key <= highest; key++) {
      const size = next[key];
      if (size > 1) groups.push({ start: place, end: place + size, depth: depth + 1 });
      next[key] = place;
      place += size;
    }
    for (let i = start; i < end; i++) moved[next[keys[i]]++] = order[i];
    for (let i = start; i < end; i++) order[i] = moved[i];
  }
  return order;
}
