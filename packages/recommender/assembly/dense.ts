// Dense float32 algebra in AssemblyScript, four numbers at a time. Arguments of type usize are
// addresses, and steps count numbers. After a change, run `node tools/assemble.js`.

function plusProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/**
 * out += a · b, where a[r][i] is at r · rowStep + i · innerStep, so that a may be a transpose.
 * `rows` is a multiple of 4 and `columns` of 8: a tile of that size stays in registers.
 * Half of the work is spared if `isSymmetric`, when only the upper triangle of `out` is sure to be
 * set, or if `isTriangular`, when b has zeros below its diagonal.
 */
export function addProduct(
  out: usize,
  a: usize,
  rowStep: usize,
  innerStep: usize,
  b: usize,
  rows: usize,
  inner: usize,
  columns: usize,
  isSymmetric: bool,
  isTriangular: bool,
): void {
  const width: usize = columns * 4;
  const down: usize = rowStep * 4;
  for (let row: usize = 0; row < rows; row += 4) {
    for (let column: usize = isSymmetric ? (row / 8) * 32 : 0; column < width; column += 32) {
      const depth: usize = isTriangular ? column / 4 + 8 : inner;
      const tile = out + row * width + column;
      let left0 = v128.load(tile),
        right0 = v128.load(tile, 16);
      let left1 = v128.load(tile + width),
        right1 = v128.load(tile + width, 16);
      let left2 = v128.load(tile + width * 2),
        right2 = v128.load(tile + width * 2, 16);
      let left3 = v128.load(tile + width * 3),
        right3 = v128.load(tile + width * 3, 16);
      let factors = a + row * down;
      for (let at = b + column, end = at + depth * width; at < end; at += width) {
        const left = v128.load(at),
          right = v128.load(at, 16);
        let factor = v128.load32_splat(factors);
        left0 = plusProduct(left0, factor, left);
        right0 = plusProduct(right0, factor, right);
        factor = v128.load32_splat(factors + down);
        left1 = plusProduct(left1, factor, left);
        right1 = plusProduct(right1, factor, right);
        factor = v128.load32_splat(factors + down * 2);
        left2 = plusProduct(left2, factor, left);
        right2 = plusProduct(right2, factor, right);
        factor = v128.load32_splat(factors + down * 3);
        left3 = plusProduct(left3, factor, left);
        right3 = plusProduct(right3, factor, right);
        factors += innerStep * 4;
      }
      v128.store(tile, left0);
      v128.store(tile, right0, 16);
      v128.store(tile + width, left1);
      v128.store(tile + width, right1, 16);
      v128.store(tile + width * 2, left2);
      v128.store(tile + width * 2, right2, 16);
      v128.store(tile + width * 3, left3);
      v128.store(tile + width * 3, right3, 16);
    }
  }
}

/**
 * 32 columns of a sparse matrix times a dense one: row r of `out` becomes `scales[r]` times the
 * sum of the rows of `dense` that `keys` names from `starts[r]` up to `starts[r + 1]`.
 */
export function sumRows(
  out: usize,
  outStep: usize,
  dense: usize,
  denseStep: usize,
  starts: usize,
  keys: usize,
  scales: usize,
  rows: usize,
): void {
  for (let row: usize = 0; row < rows; row++) {
    let s0 = f32x4.splat(0),
      s1 = s0,
      s2 = s0,
      s3 = s0,
      s4 = s0,
      s5 = s0,
      s6 = s0,
      s7 = s0;
    const end = keys + 4 * load<u32>(starts + row * 4, 4);
    for (let key = keys + 4 * load<u32>(starts + row * 4); key < end; key += 4) {
      const at = dense + denseStep * 4 * load<u32>(key);
      s0 = f32x4.add(s0, v128.load(at));
      s1 = f32x4.add(s1, v128.load(at, 16));
      s2 = f32x4.add(s2, v128.load(at, 32));
      s3 = f32x4.add(s3, v128.load(at, 48));
      s4 = f32x4.add(s4, v128.load(at, 64));
      s5 = f32x4.add(s5, v128.load(at, 80));
      s6 = f32x4.add(s6, v128.load(at, 96));
      s7 = f32x4.add(s7, v128.load(at, 112));
    }
    const scale = v128.load32_splat(scales + row * 4);
    const to = out + outStep * 4 * row;
    v128.store(to, f32x4.mul(s0, scale));
    v128.store(to, f32x4.mul(s1, scale), 16);
    v128.store(to, f32x4.mul(s2, scale), 32);
    v128.store(to, f32x4.mul(s3, scale), 48);
    v128.store(to, f32x4.mul(s4, scale), 64);
    v128.store(to, f32x4.mul(s5, scale), 80);
    v128.store(to, f32x4.mul(s6, scale), 96);
    v128.store(to, f32x4.mul(s7, scale), 112);
  }
}

/**
 * Each row of `out` becomes (the row of `raw` − `means`) · `scales`, then a 1, then zeros. `width`
 * is the first multiple of 4 above `size`, and `scales` is 0 from `size` up to there.
 */
export function standardise(
  out: usize,
  width: usize,
  raw: usize,
  size: usize,
  means: usize,
  scales: usize,
  rows: usize,
): void {
  for (let row: usize = 0; row < rows; row++, out += width * 4, raw += size * 4) {
    for (let at: usize = 0; at < width * 4; at += 16) {
      const centred = f32x4.sub(v128.load(raw + at), v128.load(means + at));
      v128.store(out + at, f32x4.mul(centred, v128.load(scales + at)));
    }
    store<f32>(out + size * 4, 1);
  }
}

/** Raises each row of `hidden` to at least `floors`, and scores it as its product with `weights`. */
export function activate(
  scores: usize,
  hidden: usize,
  floors: usize,
  weights: usize,
  rows: usize,
  units: usize,
): void {
  for (let row: usize = 0; row < rows; row++, hidden += units * 4) {
    let sum = f32x4.splat(0);
    for (let unit: usize = 0; unit < units * 4; unit += 16) {
      const value = f32x4.pmax(v128.load(hidden + unit), v128.load(floors + unit));
      v128.store(hidden + unit, value);
      sum = plusProduct(sum, value, v128.load(weights + unit));
    }
    const front = f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
    store<f32>(scores + row * 4, front + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3));
  }
}

/**
 * `activate` backwards. From the loss's slope in each score, it adds the slopes in the weights to
 * `weightSlopes`, and replaces `hidden` by the slopes in the units' inputs.
 */
export function propagate(
  weightSlopes: usize,
  slopes: usize,
  hidden: usize,
  floors: usize,
  weights: usize,
  rows: usize,
  units: usize,
): void {
  for (let row: usize = 0; row < rows; row++, hidden += units * 4) {
    const slope = v128.load32_splat(slopes + row * 4);
    for (let unit: usize = 0; unit < units * 4; unit += 16) {
      const value = v128.load(hidden + unit);
      v128.store(weightSlopes + unit, plusProduct(v128.load(weightSlopes + unit), slope, value));
      const isActive = f32x4.gt(value, v128.load(floors + unit));
      v128.store(hidden + unit, v128.and(isActive, f32x4.mul(slope, v128.load(weights + unit))));
    }
  }
}
