import type { Setting } from '@sparsecf/core';
import type { Example } from './example.ts';

/** A figure that an engine got wrong. */
export interface Difference {
  readonly setting: Setting;
  /** Such as `the prediction for user ann and item t`. */
  readonly figure: string;
  /** NaN means not covered, and undefined that there was no answer at all. */
  readonly expected: number | undefined;
  readonly actual: number | undefined;
}

/** Something thrown. It has no setting when it takes several together to bring it about. */
export interface Fault {
  readonly setting?: Setting;
  readonly error: string;
}

/** A difference or a fault, with the ratings that show it. */
export type Mismatch = (Difference | Fault) & { readonly example: Example };

const TOLERANCE = 1e-9;

/** The first place where two lists of figures are more than 1e-9 apart. */
export function differenceOf(
  setting: Setting,
  figureAt: (place: number) => string,
  expectedFigures: ArrayLike<number>,
  actualFigures: ArrayLike<number>,
): Difference | undefined {
  for (let place = 0; place < Math.max(expectedFigures.length, actualFigures.length); place++) {
    const expected = expectedFigures[place];
    const actual = actualFigures[place];
    if (Object.is(expected, actual) || Math.abs(expected - actual) <= TOLERANCE) continue;
    return { setting, figure: figureAt(place), expected, actual };
  }
  return undefined;
}
