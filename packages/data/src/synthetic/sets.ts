import { InputError, parseOptions, type RatingRow } from '@sparsecf/core';
import * as z from 'zod';
import { limits } from '../limits.ts';
import { counted, quoted } from '../wording.ts';
import { generate } from './generate.ts';
import { demoShape, paperShapes } from './shapes.ts';

/** Invented ratings. The same set gives the same rows every time. */
export interface SyntheticSet {
  /** Says that the set is synthetic, wherever results show it. */
  readonly name: string;
  rows(): Iterable<RatingRow>;
}

export interface SyntheticOptions {
  /** 1 by default. */
  readonly seed?: number | string;
  /** Multiplies the numbers of users, items and ratings; 1 by default. */
  readonly factor?: number | string;
}

export type SyntheticName = keyof typeof paperShapes;

/** The ten sets of paper 1. */
export const syntheticNames = Object.keys(paperShapes) as readonly SyntheticName[];

const optionsSchema = z.strictObject({
  seed: z.coerce.number('expected a whole number').int('expected a whole number').default(1),
  factor: z.coerce
    .number('expected a number above 0')
    .positive('expected a number above 0')
    .default(1),
});

/** What a bare `sweep` runs on. */
export const demoSet: SyntheticSet = {
  name: 'synthetic demo',
  rows: () => generate(demoShape, 1),
};

/** Invented ratings in the shape of one of paper 1's sets. */
export function syntheticSet(name: SyntheticName, options: SyntheticOptions = {}): SyntheticSet {
  if (!syntheticNames.includes(name)) {
    throw new InputError(
      `no synthetic set is named ${quoted(name)}; there are ${syntheticNames.join(', ')}`,
    );
  }
  const { seed, factor } = parseOptions(optionsSchema, options);
  const base = paperShapes[name];
  const [users, items, ratings, communities] = [
    base.users,
    base.items,
    base.ratings,
    base.communities,
  ].map((count) => Math.ceil(count * factor));
  if (ratings > limits.ratings) {
    throw new InputError(`--factor ${factor}: the limit is ${counted(limits.ratings, 'rating')}`);
  }
  if (ratings > (users * items) / 4) {
    throw new InputError(`--factor ${factor}: too few users and items are left for the ratings`);
  }
  return {
    name: `synthetic ${name}${factor === 1 ? '' : ` × ${factor}`}${seed === 1 ? '' : `, seed ${seed}`}`,
    rows: () => generate({ ...base, users, items, ratings, communities }, seed),
  };
}
