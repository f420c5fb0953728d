import { BANDS, type ItemVectors } from '../vectors.ts';
import { featureGroup, makeRelative, type Scene } from './group.ts';

const ROUNDS = 2;
const RIDGE = 3;

const eachBand = (name: string) => BANDS.map((_, band) => `${name}${band}`);
const [COSINES, PRODUCTS, LENGTHS] = ['cosine', 'product', 'length'].map(eachBand);

/**
 * Up to the end of each band: the cosine of the history's and the candidate's vectors, their product,
 * and the share of the candidate's length. The last length is the whole, so it enters as its log.
 */
export const lowRank = featureGroup({
  names: [...COSINES, ...PRODUCTS, ...LENGTHS],
  describe(columns, scene) {
    compare(columns, scene);
    const { items, sources } = scene;
    const { ends, values } = (sources.vectors as ItemVectors).shelf;
    for (let band = 0; band < BANDS.length; band++) {
      const [cosine, product, length] = [COSINES, PRODUCTS, LENGTHS].map((of) => columns[of[band]]);
      for (let i = 0; i < items.length; i++) {
        const own = values[ends[items[i]] - BANDS.length + band];
        const whole = values[ends[items[i]] - 1] + 1e-4;
        product[i] = Math.max(0, cosine[i] * own);
        length[i] = BANDS[band] < 1 ? own / whole : Math.log(whole);
      }
      makeRelative(product, scene);
    }
  },
});

/**
 * The history's vector is Σ a · v / |v| over its items' vectors v. Each a starts as 1, and
 * takes a few steps towards ridge regression, so that a taste counts for less with each further item of it.
 */
function compare(columns: Record<string, Float64Array>, { sources, history, items }: Scene): void {
  const { shelf, bands, scratch } = sources.vectors as ItemVectors;
  const { starts, ends, values } = shelf.prepare(history.items).prepare(items);
  const { addTwo, dot } = sources.rows.bind(algebra, scratch, values);
  const parts = Array.from(history.items, (item) => ({
    start: starts[item],
    scale: 1 / (values[ends[item] - 1] + 1e-20),
    a: 1,
  }));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const part of round > 0 ? parts : []) {
      const explained = Math.max(0, part.scale * dot(part.start, 0, scratch.length));
      part.a /= explained + RIDGE * part.a;
    }
    scratch.fill(0);
    for (let n = 0; n < parts.length; n += 2) {
      const [first, second = { ...first, a: 0 }] = [parts[n], parts[n + 1]];
      addTwo(first.start, first.a * first.scale, second.start, second.a * second.scale);
    }
  }
  let squares = 0;
  const lengths = Array.from(bands, (end, band) => {
    for (let i = bands[band - 1] ?? 0; i < end; i++) squares += scratch[i] ** 2;
    return Math.sqrt(squares);
  });
  const cosines = COSINES.map((name) => columns[name]);
  for (let place = 0; place < items.length; place++) {
    const start = starts[items[place]];
    for (let band = 0, from = 0, product = 0; band < bands.length; from = bands[band++]) {
      product += dot(start, from, bands[band]);
      cosines[band][place] =
        product / (lengths[band] * values[start + scratch.length + band] + 1e-20);
    }
  }
}

function algebra(own: Float64Array, vectors: Float32Array) {
  return {
    /** Two vectors at a time halve the stores. */
    addTwo(first: number, a: number, second: number, b: number): void {
      for (let i = 0; i < own.length; i++) {
        own[i] += a * vectors[(first + i) | 0] + b * vectors[(second + i) | 0];
      }
    },
    /** A band's length is a multiple of 4. Four sums don't wait for each other. */
    dot(start: number, from: number, to: number): number {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let i = from, at = (start + from) | 0; i < to; i = (i + 4) | 0, at = (at + 4) | 0) {
        a += own[i] * vectors[at];
        b += own[(i + 1) | 0] * vectors[(at + 1) | 0];
        c += own[(i + 2) | 0] * vectors[(at + 2) | 0];
        d += own[(i + 3) | 0] * vectors[(at + 3) | 0];
      }
      return a + b + (c + d);
    },
  };
}
