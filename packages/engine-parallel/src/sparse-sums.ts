import type { Workspace } from './workspace.ts';

/** Gives a function that fills in the sums of the slots below `end`, from the sparse walk's record. */
export function createSparseSums(workspace: Workspace) {
  return function fillSums(end: number, centres: Float64Array | undefined): void {
    const { current, ownValues, theirValues } = workspace;
    const { others, firstOwn, firstTheirs, later, sums } = workspace;
    const ownCentre = centres === undefined ? 0 : centres[current.user];
    for (let slot = 0; slot < end; slot++) {
      const x = ownValues[firstOwn[slot]] - ownCentre;
      const y =
        theirValues[firstTheirs[slot]] - (centres === undefined ? 0 : centres[others[slot]]);
      sums[3 * slot] = x * y;
      sums[3 * slot + 1] = x * x;
      sums[3 * slot + 2] = y * y;
    }
    for (let i = 0; i < current.laterEnd; i += 3) {
      const slot = later[i];
      const x = ownValues[later[i + 1]] - ownCentre;
      const y = theirValues[later[i + 2]] - (centres === undefined ? 0 : centres[others[slot]]);
      sums[3 * slot] += x * y;
      sums[3 * slot + 1] += x * x;
      sums[3 * slot + 2] += y * y;
    }
  };
}
