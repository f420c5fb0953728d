import {
  type AnySetting,
  type Basis,
  type Engine,
  expandGrid,
  type Registry,
  TASKS,
  taskNameOf,
} from '@sparsecf/core';
import { type LargeCase, largeCases } from './cases/large.ts';
import { randomExamples, randomGrids } from './cases/random.ts';
import { eachSimilarity } from './cases/rating-papers.ts';
import type { WorkedCase } from './cases/worked.ts';
import {
  compareAnswers,
  compareNeighbours,
  compareTallies,
  compareWithWorked,
} from './comparisons.ts';
import { type Example, exampleOf, studyOfExample, transposed } from './example.ts';
import type { Mismatch } from './mismatch.ts';
import { shrink } from './shrink.ts';
import { axesOf, settingsOf, supportOf, type Unsupported, variedSettings } from './support.ts';
import { TASK_SUITES } from './tasks.ts';
import { type Contestants, findMismatch, type Probe } from './trial.ts';

export interface Check {
  readonly name: string;
  /**
   * Gives the first mismatch, or nothing if the check passes. A large one is slow to shrink, so it
   * is left whole if the caller already has a counterexample to show.
   */
  run(options?: { hasCounterexample?: boolean }): Promise<Mismatch | undefined>;
}

/** A check that an engine can't take. */
export interface NotRun {
  readonly name: string;
  readonly reason: string;
}

export interface Suite {
  readonly checks: readonly (Check | NotRun)[];
  readonly unsupported: readonly Unsupported[];
}

/** What a check runs, or why it can't. */
type Attempt = Check['run'] | string;

/** Ratings, and the settings to try on them. */
type Exercise = readonly [Example, readonly AnySetting[]];

const SEED = 20_270_102;
const NO_SETTING = 'it supports no setting that they use';

/** The whole suite of one task, for one engine. */
export function engineSuite(contestants: Contestants): Suite {
  const { task, isCommand } = contestants;
  const { cases, answers, prefix, runs } = TASK_SUITES[task];
  const { supported, unsupported } = supportOf(contestants);
  const random = (probe: Probe, runs: number) => randomly(contestants, supported, probe, runs);
  const attempts: (readonly [string, Attempt])[] = [
    ...cases.map((worked) => [worked.name, byHand(contestants, worked)] as const),
    ['many settings on the ratings of the worked cases', onWorkedRatings(contestants, supported)],
    [`${answers} on random ratings`, random(compareAnswers, isCommand ? 8 : runs)],
    ...largeCases.map((large) => [large.name, onLarge(contestants, supported, large)] as const),
    ['tallies on random ratings', lacks(contestants, 'tally') ?? random(compareTallies, 8)],
  ];
  if (task === 'rating') {
    const attempt = lacks(contestants, 'neighbours') ?? random(compareNeighbours, 15);
    attempts.push(['neighbour lists on random ratings', attempt]);
  }
  if (isCommand) attempts.push(['counts of neighbours', 'a command gives only its answers']);

  const ofTask = supported.length === 0 && unsupported[0].reason;
  const checks = attempts.map(([label, attempt]) => {
    const [name, run] = [prefix + label, ofTask || attempt];
    return typeof run === 'string' ? { name, reason: run } : { name, run };
  });
  return { checks, unsupported: ofTask ? [] : unsupported };
}

/** For a component, whose values nobody has worked by hand: both engines must answer the same. */
export function agreementCheck(name: string, contestants: Contestants): Check {
  return checkOf(name, contestants, (supported) => [
    randomly(contestants, supported, compareAnswers, TASK_SUITES[contestants.task].runs / 3),
    onWorkedRatings(contestants, supported),
  ]);
}

export function largeAgreementCheck(name: string, contestants: Contestants): Check {
  return checkOf(name, contestants, (supported) =>
    largeCases.map((large) => onLarge(contestants, supported, large)),
  );
}

/** Threads are reached only through an engine's own tallies. */
export function threadsCheck(name: string, contestants: Contestants): Check {
  return checkOf(name, contestants, (supported) => [
    randomly(contestants, supported, compareTallies, 2),
  ]);
}

/** One check made of several, for an engine that takes every setting. */
function checkOf(
  name: string,
  contestants: Contestants,
  attemptsOn: (supported: readonly AnySetting[]) => Attempt[],
): Check {
  return {
    name: TASK_SUITES[contestants.task].prefix + name,
    run: (options) =>
      firstOf(attemptsOn(supportOf(contestants).supported), (run) =>
        (run as Check['run'])(options),
      ),
  };
}

async function firstOf<One>(all: Iterable<One>, find: (one: One) => Promise<Mismatch | undefined>) {
  for (const one of all) {
    const mismatch = await find(one);
    if (mismatch) return mismatch;
  }
  return undefined;
}

/** The first mismatch with the reference, shrunk to the ratings that show it. */
function exercise(
  contestants: Contestants,
  probe: Probe,
  exercises: Iterable<Exercise>,
  shrinks = true,
) {
  return firstOf(exercises, async ([example, settings]) => {
    const mismatch = await findMismatch(contestants, probe, example, settings);
    return mismatch && shrinks ? shrink(contestants, probe, mismatch) : mismatch;
  });
}

/** Asks for one answer on a few ratings, and throws what the engine throws. */
export async function tryOnce(engine: Engine, registry: Registry, setting: AnySetting) {
  const task = taskNameOf(setting);
  const study = studyOfExample(eachSimilarity.example, task, 1);
  const [{ shards }] = TASKS[task].passes(study, [setting]);
  await TASK_SUITES[task].ask(engine.open(study, registry), study, shards[0], [setting]);
}

/** Why a check of something optional can't be run, if it can't. */
function lacks({ engine, registry, task }: Contestants, part: 'tally' | 'neighbours') {
  try {
    const session = engine.open(studyOfExample(exampleOf({ ann: 'a t?' }), task, 1), registry);
    session.close?.();
    return session[part] ? undefined : 'it has no tallies or neighbour lists of its own to check';
  } catch {
    // The check will meet the error too, and report it.
    return undefined;
  }
}

function byHand(contestants: Contestants, { example, expectations }: WorkedCase): Attempt {
  const { engine, task } = contestants;
  const { plainSettings, forItemBasis } = TASK_SUITES[task];
  const questions = expectations.flatMap((answer) => {
    const { predictions, lists, neighbours, ...changes } = answer;
    const bases: Basis[] = changes.basis ? [changes.basis] : ['user', 'item'];
    return bases.flatMap((basis) => {
      const setting = plainSettings
        .map((plain) => ({ ...plain, ...changes, basis }))
        .find((one) => !engine.unsupported?.(one));
      const ratings = basis === 'user' || changes.basis ? example : forItemBasis(example);
      return setting ? [{ ratings, setting, probe: compareWithWorked(answer) }] : [];
    });
  });
  if (questions.length === 0) return NO_SETTING;
  return () =>
    firstOf(questions, ({ probe, ratings, setting }) =>
      findMismatch(contestants, probe, ratings, [setting]),
    );
}

function onWorkedRatings(contestants: Contestants, supported: readonly AnySetting[]): Attempt {
  const { task, isCommand } = contestants;
  const examples = new Set(TASK_SUITES[task].cases.map(({ example }) => example));
  function* exercises(): Iterable<Exercise> {
    const axes = axesOf(supported);
    // These examples are too small to tell larger values of K apart.
    const k = axes.k?.filter((one, place) => place < 2 || one === 'all');
    for (const similarity of axes.similarity ?? []) {
      const all = settingsOf(contestants, { ...axes, similarity, k, power: axes.power?.slice(-1) });
      for (const example of examples) yield [example, isCommand ? variedSettings(all, 2) : all];
    }
  }
  return () => exercise(contestants, compareAnswers, exercises());
}

/** A seeded property test. */
function randomly(
  contestants: Contestants,
  supported: readonly AnySetting[],
  probe: Probe,
  numRuns: number,
): Attempt {
  const { registry, task, isCommand } = contestants;
  return async () => {
    const fc = await import('fast-check');
    const pairs = fc.tuple(randomExamples(fc), randomGrids(fc, axesOf(supported)));
    const drawn = await fc.sample(pairs, { seed: SEED, numRuns });
    const exercises = drawn.map(([example, grid]): Exercise => {
      const settings = expandGrid(grid, registry, TASKS[task]);
      return [example, isCommand ? variedSettings(settings, 2) : settings];
    });
    return exercise(contestants, probe, exercises);
  };
}

function onLarge(
  contestants: Contestants,
  supported: readonly AnySetting[],
  { example, ks, families }: LargeCase,
): Attempt {
  /** An engine that takes none of the case's values of K keeps one of its own. */
  function withKs(family: AnySetting): AnySetting[] {
    const all = ks.map((k) => ({ ...family, k }));
    const taken = all.filter((setting) => !contestants.engine.unsupported?.(setting));
    return taken.length > 0 ? taken : [family];
  }
  return ({ hasCounterexample } = {}) => {
    const ofOneK = supported.filter(({ k }) => k === supported.at(-1)?.k);
    const settings = variedSettings(ofOneK, families).flatMap(withKs);
    const exercises = (['user', 'item'] as const).map(
      (basis): Exercise => [
        basis === 'user' ? example() : transposed(example()),
        settings.filter((setting) => setting.basis === basis),
      ],
    );
    return exercise(
      { ...contestants, isLarge: true },
      compareAnswers,
      exercises,
      !hasCounterexample,
    );
  };
}
