// The two ways to a model.
import {
  describeSetting,
  expandGrid,
  InputError,
  type Registry,
  type Setting,
} from '@sparsecf/core';
import { decodeModel } from './file/format.ts';
import { type FitJob, fitRatings } from './fitting/fit.ts';
import { LiveModel, type Model } from './model.ts';
import { matrixOf } from './ratings/matrix.ts';
import { Store } from './ratings/store.ts';

export type { FitJob };

/** Beyond this, a model's file would seldom stay within its own limit. */
const MAX_RATINGS = 200_000_000;

export async function fitModel(job: FitJob, registry: Registry): Promise<Model> {
  if (job.table.values.length > MAX_RATINGS) {
    throw new InputError(`a model holds at most ${MAX_RATINGS / 1e6} million ratings`);
  }
  const { matrix, fitted } = await fitRatings(job);
  return new LiveModel(new Store(matrix, job.table), fitted, registry);
}

export function modelFromBytes(bytes: Uint8Array, registry: Registry): Model {
  const { table, fitted } = decodeModel(bytes);
  if (fitted.setting) checkComponents(fitted.setting, registry);
  return new LiveModel(new Store(matrixOf(table), table), fitted, registry);
}

/** A missing plug-in shows on loading, and not at the first prediction. */
function checkComponents(setting: Setting, registry: Registry): void {
  try {
    expandGrid(setting, registry);
  } catch (cause) {
    const advice = 'give the plug-in that it was fitted with, as --plugin';
    throw new InputError(
      `a part of its setting, ${describeSetting(setting)}, is unknown: ${advice}`,
      { cause },
    );
  }
}
