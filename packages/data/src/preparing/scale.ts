import { clip, InputError, type Scale } from '@sparsecf/core';

export function scaleOf(values: Float64Array): Scale {
  let min = values[0];
  let max = values[0];
  for (let row = 1; row < values.length; row++) {
    if (values[row] < min) min = values[row];
    if (values[row] > max) max = values[row];
  }
  return { min, max };
}

/** In place: r ↦ to.min + (r − from.min) · (width of `to`) / (width of `from`). */
export function rescale(values: Float64Array, from: Scale, to: Scale): void {
  if (from.min === from.max) {
    throw new InputError(
      `--rescale: every rating is ${from.min}; declare their scale with --scale`,
    );
  }
  for (let row = 0; row < values.length; row++) {
    const offset = ((values[row] - from.min) * (to.max - to.min)) / (from.max - from.min);
    // Rounding must not carry the highest rating off the scale.
    values[row] = clip(to.min + offset, to);
  }
}
