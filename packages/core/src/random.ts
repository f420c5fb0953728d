import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Gives a number in [0, 1) on each call. */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without a jump, the first draws of every small seed are close to 1.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** Fisher–Yates, in place. */
export function shuffle<T extends Int32Array | Uint8Array>(values: T, random: Random): T {
  for (let last = values.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const value = values[last];
    values[last] = values[other];
    values[other] = value;
  }
  return values;
}
