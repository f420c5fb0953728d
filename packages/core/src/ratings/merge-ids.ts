/** The union of two ascending lists of ids, and where each list's ids are in it. */
export function mergeIds(first: readonly string[], second: readonly string[]) {
  const ids: string[] = [];
  const places = [new Int32Array(first.length), new Int32Array(second.length)];
  for (let a = 0, b = 0; a < first.length || b < second.length;) {
    const id = b === second.length || first[a] < second[b] ? first[a] : second[b];
    if (first[a] === id) places[0][a++] = ids.length;
    if (second[b] === id) places[1][b++] = ids.length;
    ids.push(id);
  }
  return { ids, places };
}
