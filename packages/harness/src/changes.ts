import { describeSetting, type Metrics, type Setting } from '@sparsecf/core';

const TOLERANCE = 1e-9;

export const FIGURE_NAMES = [
  'coverage',
  'mae',
  'rmse',
  'precision',
  'recall',
  'f1',
  'maeAll',
  'rmseAll',
  'neighbours',
] as const satisfies (keyof Metrics)[];

type Scored = { readonly setting: Setting } & Readonly<Record<keyof Metrics, number | null>>;

/** Says how `actual` departs from `expected` by more than 1e-9, if it does. It may have more settings. */
export function describeChanges(
  expected: readonly Scored[],
  actual: readonly Scored[],
): string | undefined {
  const bySetting = new Map(actual.map((result) => [describeSetting(result.setting), result]));
  const changes = expected.flatMap((before) => {
    const setting = describeSetting(before.setting);
    const after = bySetting.get(setting);
    if (!after) return `there is no result for ${setting}`;
    const name = FIGURE_NAMES.find((figure) => !isSame(before[figure], after[figure]));
    return name ? `${name} is ${after[name]}, not ${before[name]}, for ${setting}` : [];
  });
  if (changes.length <= 1) return changes[0];
  return `${changes.length} of ${expected.length} settings differ; first, ${changes[0]}`;
}

function isSame(a: number | null, b: number | null): boolean {
  return a === null || b === null ? a === b : Math.abs(a - b) <= TOLERANCE;
}
