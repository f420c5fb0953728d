import { expandGrid, type GridOptions, type Setting } from '@sparsecf/core';
import {
  type Comparison,
  compareNeighbours,
  comparePredictions,
  compareTallies,
  predictAll,
  predictionDifference,
} from './comparisons.ts';
import { degenerateCases } from './degenerate-cases.ts';
import { type Example, transposed } from './example.ts';
import type { Mismatch } from './mismatch.ts';
import { randomExamples, randomGrids } from './random-examples.ts';
import { type Contestants, trialsOf } from './trial.ts';
import { type WorkedCase, workedCases } from './worked-cases.ts';

export interface Check {
  readonly name: string;
  /** Gives the first mismatch, or nothing if the engine passes. */
  run(): Promise<Mismatch | undefined>;
}

const SEED = 20_270_102;

const PLAIN_SETTING = {
  similarity: 'cosine',
  selector: 'similarity',
  scope: 'global',
  formula: 'weighted-average',
  k: 'all',
} as const;

/** The whole suite for one engine. Settings that it declares unsupported are left out. */
export function conformanceChecks(contestants: Contestants): Check[] {
  const random = (name: string, compare: Comparison, runs: number) => ({
    name: `${name} on random ratings`,
    run: () => checkRandomly(contestants, compare, runs),
  });
  return [
    ...[...workedCases, ...degenerateCases].map((worked) => ({
      name: worked.name,
      run: async () =>
        (await checkByHand(contestants, worked)) ?? checkEverySetting(contestants, worked.example),
    })),
    random('predictions', comparePredictions, 300),
    random('neighbour lists', compareNeighbours, 15),
    random('tallies', compareTallies, 8),
  ];
}

/** The item basis on the transposed ratings must give the same as the user basis. */
async function checkByHand(contestants: Contestants, worked: WorkedCase) {
  for (const basis of ['user', 'item'] as const) {
    const example = basis === 'user' ? worked.example : transposed(worked.example);
    for (const { predictions, neighbours, ...changes } of worked.expectations) {
      const setting = { ...PLAIN_SETTING, ...changes, basis };
      for (const trial of trialsOf(contestants, example, [setting])) {
        const [actual] = await predictAll(trial.session, trial);
        const expected = {
          ratings: Float64Array.from(predictions, (rating) => rating ?? Number.NaN),
          neighbours: neighbours ?? actual.neighbours,
        };
        const difference = predictionDifference(trial, setting, expected, actual);
        if (difference) return { ...difference, example };
      }
    }
  }
  return undefined;
}

async function checkEverySetting(contestants: Contestants, example: Example) {
  const { registry } = contestants;
  const rest: GridOptions = {
    selector: registry.selectors.map(({ name }) => name),
    scope: ['global', 'raters'],
    basis: ['user', 'item'],
    formula: registry.formulas.map(({ name }) => name),
    k: [1, 2, 'all'],
  };
  for (const { name } of registry.similarities) {
    const settings = expandGrid({ ...rest, similarity: name }, registry);
    const mismatch = await findMismatch(contestants, comparePredictions, example, settings);
    if (mismatch) return mismatch;
  }
  return undefined;
}

/** A seeded property test. A failing example is shrunk to the few ratings that show the fault. */
async function checkRandomly(contestants: Contestants, compare: Comparison, numRuns: number) {
  const { default: fc } = await import('fast-check');
  const attempt = (example: Example, grid: GridOptions) =>
    findMismatch(contestants, compare, example, expandGrid(grid, contestants.registry));
  const { counterexample } = await fc.check(
    fc.asyncProperty(
      randomExamples(fc),
      randomGrids(fc, contestants.registry),
      async (example, grid) => (await attempt(example, grid)) === undefined,
    ),
    { seed: SEED, numRuns },
  );
  if (!counterexample) return undefined;
  const mismatch = await attempt(...counterexample);
  if (mismatch) return mismatch;
  throw new Error(`the ${contestants.engine.name} engine answers differently from run to run`);
}

async function findMismatch(
  contestants: Contestants,
  compare: Comparison,
  example: Example,
  settings: readonly Setting[],
): Promise<Mismatch | undefined> {
  for (const trial of trialsOf(contestants, example, settings)) {
    const difference = await compare(trial);
    if (difference) return { ...difference, example };
  }
  return undefined;
}
