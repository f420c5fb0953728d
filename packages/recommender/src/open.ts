// The two ways to a model.
import { expandGrid, type Registry } from '@sparsecf/core';
import { decodeModel } from './file/format.ts';
import { type FitJob, fitRatings } from './fitting/fit.ts';
import { LiveModel, type Model } from './model.ts';
import { matrixOf } from './ratings/matrix.ts';
import { Store } from './ratings/store.ts';

export type { FitJob };

export async function fitModel(job: FitJob, registry: Registry): Promise<Model> {
  const { matrix, fitted } = await fitRatings(job);
  return new LiveModel(new Store(matrix, job.table), fitted, registry);
}

export function modelFromBytes(bytes: Uint8Array, registry: Registry): Model {
  const { table, fitted } = decodeModel(bytes);
  // A missing plug-in shows now, and not at the first prediction.
  if (fitted.setting) expandGrid(fitted.setting, registry);
  return new LiveModel(new Store(matrixOf(table), table), fitted, registry);
}
