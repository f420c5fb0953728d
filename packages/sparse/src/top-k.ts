import { type Bind, bindPlainly } from './bind.ts';
import type { Entries } from './rows.ts';

/** Decides between two keys whose values are equal. */
export type Precedes = (a: number, b: number) => boolean;

export interface TopKQuery {
  readonly count: number;
  readonly precedes: Precedes;
  /** Asked only about those that would otherwise be chosen. */
  readonly admits?: (key: number) => boolean;
}

/**
 * The places of the `count` highest values among the first `size` entries, best first. A heap keeps
 * the worst so far on top, so most entries cost one comparison.
 */
export function topK({ keys, values }: Entries, size: number, query: TopKQuery): number[] {
  const { count, precedes, admits } = query;
  const heap: number[] = [];

  const beats = (a: number, b: number) =>
    values[a] > values[b] || (values[a] === values[b] && precedes(keys[a], keys[b]));

  function sink(place: number, from: number, end: number): void {
    let at = from;
    for (let child = 2 * at + 1; child < end; child = 2 * at + 1) {
      if (child + 1 < end && beats(heap[child], heap[child + 1])) child++;
      if (beats(heap[child], place)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = place;
  }

  let next = 0;
  for (; next < size && heap.length < count; next++) {
    if (admits === undefined || admits(keys[next])) heap.push(next);
  }
  const { length } = heap;
  for (let at = (length >> 1) - 1; at >= 0; at--) sink(heap[at], at, length);
  for (let floor = next < size ? values[heap[0]] : 0; next < size; next++) {
    if (values[next] < floor || !beats(next, heap[0])) continue;
    if (admits === undefined || admits(keys[next])) sink(next, 0, length);
    floor = values[heap[0]];
  }
  for (let end = length - 1; end > 0; end--) {
    const last = heap[end];
    heap[end] = heap[0];
    sink(last, 0, end);
  }
  return heap;
}

/** The order of some places: by their value in the first column, then in the next, and so on. */
export interface PlaceOrder {
  readonly columns: readonly Float64Array[];
  /** For two places that are equal in every column. */
  readonly precedes: Precedes;
}

/** So few are quicker to compare than to put in bins. */
const FEW = 6;

/**
 * Gives a function that moves the `count` best of the first `size` of `places` to the front, in no
 * order. Where `count` is in the hundreds, that is several times as fast as `topK`: histograms
 * settle all but those nearest to the cut, and only those are compared.
 */
export function selectorOf(places: Int32Array, order: PlaceOrder, bind: Bind = bindPlainly) {
  const { columns, precedes } = order;
  const open = { from: 0, to: 0 };
  const bins = new Int32Array(256);
  const narrowers = columns.map((values) => bind(narrowing, places, values, bins, open));
  const sift = bind(sifting, places, columns[0], new Float64Array(14));
  const beats = (a: number, b: number) => {
    for (const values of columns) if (values[a] !== values[b]) return values[a] > values[b];
    return precedes(a, b);
  };

  return (size: number, count: number): void => {
    open.from = 0;
    open.to = size;
    if (size > 3 * count + 100) {
      const passed = sift(size, count);
      open[passed < count ? 'from' : 'to'] = passed;
    }
    for (let column = 0; column < columns.length && open.to - open.from > FEW;) {
      if (count <= open.from || count >= open.to) return;
      const outcome = narrowers[column](count);
      if (outcome === 'indivisible') break;
      if (outcome === 'equal') column++;
    }
    quickselect(places, open.from, open.to, count, beats);
  };
}

/**
 * Moves those who reach a floor to the front in one pass, and counts them. The floor is the last of
 * the `best` in a sample where each stands for an eighth of `count`, so it seldom lets too few pass.
 */
function sifting(places: Int32Array, values: Float64Array, best: Float64Array) {
  const last = best.length - 1;
  return (size: number, count: number) => {
    best.fill(-Infinity);
    for (let i = 0, step = 3 + (count >> 3); i < size; i += step) {
      const value = values[places[i]];
      if (value <= best[last]) continue;
      let at = last;
      for (; at > 0 && best[at - 1] < value; at--) best[at] = best[at - 1];
      best[at] = value;
    }
    const floor = best[last];
    let passed = 0;
    for (let i = 0; i < size; i++) {
      const place = places[i];
      places[i] = places[passed];
      places[passed] = place;
      passed = (passed + +(values[place] >= floor)) | 0;
    }
    return passed;
  };
}

/** Puts the open places in bins of equal width, and leaves open only the bin that `cut` falls in. */
function narrowing(
  places: Int32Array,
  values: Float64Array,
  sizes: Int32Array,
  open: { from: number; to: number },
) {
  return (cut: number) => {
    const from = open.from | 0;
    const to = open.to | 0;
    let lowest = values[places[from]];
    let highest = lowest;
    for (let i = from; i < to; i++) {
      const value = values[places[i]];
      if (value < lowest) lowest = value;
      if (value > highest) highest = value;
    }
    if (lowest === highest) return 'equal';
    const bins = Math.min(to - from, sizes.length);
    const scale = (bins - 1) / (highest - lowest);
    if (!(scale > 0 && scale < 1e300)) return 'indivisible';

    for (let bin = 0; bin < bins; bin++) sizes[bin] = 0;
    for (let i = from; i < to; i++) sizes[((values[places[i]] - lowest) * scale) | 0]++;
    let cutBin = bins - 1;
    let start = from;
    for (; start + sizes[cutBin] < cut; cutBin--) start += sizes[cutBin];
    open.from = start;
    open.to = start + sizes[cutBin];

    // Twice, those who reach a bin move to the front. Swapping each one spares a branch.
    for (let least = cutBin, end = to; least <= cutBin + 1; least++, end = open.to | 0) {
      for (let i = from, next = from; i < end; i++) {
        const place = places[i];
        places[i] = places[next];
        places[next] = place;
        next = (next + +((values[place] - lowest) * scale >= least)) | 0;
      }
    }
    return 'narrowed';
  };
}

/** Hoare's selection: of `start` … `end` − 1, the best come to lie before `cut`. */
function quickselect(places: Int32Array, start: number, end: number, cut: number, beats: Precedes) {
  for (let from = start, to = end; from < cut && cut < to;) {
    const pivot = places[(from + to) >> 1];
    let low = from;
    let high = to - 1;
    while (low <= high) {
      while (places[low] !== pivot && beats(places[low], pivot)) low++;
      while (places[high] !== pivot && beats(pivot, places[high])) high--;
      if (low > high) break;
      const place = places[low];
      places[low++] = places[high];
      places[high--] = place;
    }
    if (cut < low) to = high + 1;
    else from = low;
  }
}
