import { type Basis, expandGrid, type Setting } from '@sparsecf/core';
import {
  type Comparison,
  compareNeighbours,
  comparePredictions,
  compareTallies,
  predictAll,
  predictionDifference,
} from './comparisons.ts';
import { degenerateCases } from './degenerate-cases.ts';
import { type Example, isTestable, transposed } from './example.ts';
import { furtherCases } from './further-cases.ts';
import type { Mismatch } from './mismatch.ts';
import { randomExamples, randomGrids } from './random-examples.ts';
import { supportedAxes } from './support.ts';
import { type Contestants, trialsOf } from './trial.ts';
import { type WorkedCase, workedCases } from './worked-cases.ts';

export interface Check {
  readonly name: string;
  /** Gives the first mismatch, or nothing if the check passes. */
  run(): Promise<Mismatch | undefined>;
}

const SEED = 20_270_102;
/** Bounds the time for shrinking: a check that is slow to run has few runs. */
const SHRINKS_PER_RUN = 20;

const CASES = [...workedCases, ...degenerateCases, ...furtherCases];

const PLAIN_SETTING = {
  similarity: 'cosine',
  selector: 'similarity',
  scope: 'global',
  formula: 'weighted-average',
  k: 'all',
} as const;

/** The whole suite for one engine. Settings that it declares unsupported are left out. */
export function engineChecks(contestants: Contestants): Check[] {
  if (supportedAxes(contestants).k.length === 0) {
    const error = 'it declares every setting of the suite unsupported, so nothing can be checked';
    return [{ name: 'a setting to check', run: async () => ({ error, example: [] }) }];
  }
  const random = (name: string, compare: Comparison, runs: number) => ({
    name: `${name} on random ratings`,
    run: () => checkRandomly(contestants, compare, runs),
  });
  return [
    ...CASES.map((worked) => ({
      name: worked.name,
      run: async () =>
        (await checkByHand(contestants, worked)) ?? checkEverySetting(contestants, [worked]),
    })),
    random('predictions', comparePredictions, 300),
    random('neighbour lists', compareNeighbours, 15),
    random('tallies', compareTallies, 8),
  ];
}

/** For a component, whose values nobody has worked by hand: both engines must predict the same. */
export function agreementCheck(name: string, contestants: Contestants): Check {
  return {
    name,
    run: async () =>
      (await checkRandomly(contestants, comparePredictions, 100)) ??
      checkEverySetting(contestants, CASES),
  };
}

/** Threads are reached only through an engine's own tallies. */
export function threadsCheck(name: string, contestants: Contestants): Check {
  return { name, run: () => checkRandomly(contestants, compareTallies, 2) };
}

/** The item basis on the transposed ratings must give the same as the user basis. */
async function checkByHand(contestants: Contestants, worked: WorkedCase) {
  const bases: Basis[] = worked.restsOnBaseline ? ['user'] : ['user', 'item'];
  for (const basis of bases) {
    const example = basis === 'user' ? worked.example : transposed(worked.example);
    for (const { predictions, neighbours, ...changes } of worked.expectations) {
      const setting = { ...PLAIN_SETTING, ...changes, basis };
      const compare: Comparison = async (trial) => {
        const [actual] = await predictAll(trial.session, trial);
        const expected = {
          ratings: Float64Array.from(predictions, (rating) => rating ?? Number.NaN),
          neighbours: neighbours ?? actual.neighbours,
        };
        return predictionDifference(trial, setting, expected, actual);
      };
      const mismatch = await findMismatch(contestants, compare, example, [setting]);
      if (mismatch) return mismatch;
    }
  }
  return undefined;
}

async function checkEverySetting(contestants: Contestants, cases: readonly WorkedCase[]) {
  const axes = supportedAxes(contestants);
  for (const similarity of axes.similarity) {
    const settings = expandGrid({ ...axes, similarity, k: [1, 2, 'all'] }, contestants.registry);
    for (const { example } of cases) {
      const mismatch = await findMismatch(contestants, comparePredictions, example, settings);
      if (mismatch) return withoutSpareRatings(contestants, comparePredictions, mismatch);
    }
  }
  return undefined;
}

/** A seeded property test. A failing example is shrunk to the few ratings that show the fault. */
async function checkRandomly(contestants: Contestants, compare: Comparison, numRuns: number) {
  const { default: fc } = await import('fast-check');
  // Shrinking goes on from each failure, so the latest is the smallest.
  let latest: Mismatch | undefined;
  let shrinksLeft = SHRINKS_PER_RUN * numRuns;
  const { errorInstance } = await fc.check(
    fc.asyncProperty(
      randomExamples(fc),
      randomGrids(fc, supportedAxes(contestants)),
      async (example, grid) => {
        if (latest && shrinksLeft-- <= 0) return true;
        const settings = expandGrid(grid, contestants.registry);
        const mismatch = await findMismatch(contestants, compare, example, settings);
        latest = mismatch ?? latest;
        return mismatch === undefined;
      },
    ),
    { seed: SEED, numRuns },
  );
  if (errorInstance && !latest) throw errorInstance;
  return latest && withoutSpareRatings(contestants, compare, latest);
}

/** Drops ratings one by one, until the mismatch needs each that is left. */
async function withoutSpareRatings(
  contestants: Contestants,
  compare: Comparison,
  found: Mismatch,
): Promise<Mismatch> {
  const { example, setting } = found;
  if (!setting) return found;
  for (const spare of example) {
    const rest = example.filter((rating) => rating !== spare);
    const mismatch =
      isTestable(rest) && (await findMismatch(contestants, compare, rest, [setting]));
    if (mismatch) return withoutSpareRatings(contestants, compare, mismatch);
  }
  return found;
}

/** An error counts as a mismatch, so that it is shrunk too. */
async function findMismatch(
  contestants: Contestants,
  compare: Comparison,
  example: Example,
  settings: readonly Setting[],
): Promise<Mismatch | undefined> {
  try {
    for (const trial of trialsOf(contestants, example, settings)) {
      const difference = await compare(trial);
      if (difference) return { ...difference, example };
    }
    return undefined;
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown.message : String(thrown);
    if (settings.length === 1) return { error, setting: settings[0], example };
    for (const setting of settings) {
      const alone = await findMismatch(contestants, compare, example, [setting]);
      if (alone) return alone;
    }
    return { error, example };
  }
}
