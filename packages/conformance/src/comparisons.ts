import {
  type AnySetting,
  type EngineSession,
  orient,
  pieceOf,
  type Setting,
  type ShardTally,
  TASKS,
  tallyShards,
} from '@sparsecf/core';
import type { WorkedAnswer } from './cases/worked.ts';
import { differenceOf } from './mismatch.ts';
import { type ShardAnswers, TASK_SUITES } from './tasks.ts';
import type { Probe, Trial } from './trial.ts';

/** Each setting's answers for all of a trial's shards, joined. */
async function answersOf(session: EngineSession, { study, shards, settings }: Trial) {
  const byShard: ShardAnswers[][] = [];
  for (const shard of shards) {
    byShard.push(await TASK_SUITES[study.task].ask(session, study, shard, settings));
  }
  return settings.map((_, s) => ({
    values: byShard.flatMap((answers) => answers[s].values),
    neighbours: byShard.reduce((sum, answers) => sum + answers[s].neighbours, 0),
  }));
}

function answerDifference(
  { study, shards, isCommand }: Trial,
  setting: AnySetting,
  expected: ShardAnswers,
  actual: ShardAnswers,
) {
  const { questions } = TASK_SUITES[study.task];
  const figureAt = (place: number) => shards.flatMap((shard) => questions(study, shard))[place];
  const counts = ({ neighbours }: ShardAnswers) => (isCommand ? [] : [neighbours]);
  return (
    differenceOf(setting, figureAt, expected.values, actual.values) ??
    differenceOf(setting, () => 'the neighbours stored', counts(expected), counts(actual))
  );
}

/** For a trial of the one setting that the answer was worked for. */
export function compareWithWorked({ predictions = [], lists, neighbours }: WorkedAnswer): Probe {
  const values = lists ?? predictions.map((rating) => rating ?? Number.NaN);
  return async (trial) => {
    const [actual] = await answersOf(trial.session, trial);
    const expected = { values, neighbours: neighbours ?? actual.neighbours };
    return answerDifference(trial, trial.settings[0], expected, actual);
  };
}

/** Predictions or lists, and the counts of neighbours. */
export const compareAnswers: Probe = async (trial) => {
  const expected = await answersOf(trial.reference, trial);
  const actual = await answersOf(trial.session, trial);
  return trial.settings
    .map((setting, s) => answerDifference(trial, setting, expected[s], actual[s]))
    .find(Boolean);
};

/** For an engine that scores its own shards, as one with threads does. */
export const compareTallies: Probe = async ({ study, shards, settings, ...sessions }) => {
  async function talliesOf(session: EngineSession): Promise<ShardTally[]> {
    const tallies = await Array.fromAsync(tallyShards(session, study, shards, settings));
    await session.close?.();
    return tallies;
  }
  const expected = await talliesOf(sessions.reference);
  const actual = await talliesOf(sessions.session);
  const { sums: fields, baselines } = TASKS[study.task];
  const figureAt = (place: number) => `a shard's tally of ${fields[place % fields.length]}`;
  return settings
    .map((setting, s) => {
      const figuresOf = (tallies: ShardTally[], part: 'sums' | 'listed') =>
        tallies.flatMap((tally) => [
          ...pieceOf(tally[part], s, settings.length + baselines.length),
        ]);
      const differenceIn = (part: 'sums' | 'listed', name: typeof figureAt) =>
        differenceOf(setting, name, figuresOf(expected, part), figuresOf(actual, part));
      return (
        differenceIn('sums', figureAt) ??
        differenceIn('listed', () => "a byte of a shard's listed items")
      );
    })
    .find(Boolean);
};

/** For an engine that lists neighbours: every user's list, in full and among one item's raters. */
export const compareNeighbours: Probe = async ({ study, settings, session, reference }) => {
  const fields = ['user', 'similarity', 'coItems'] as const;
  const { userCount, itemCount } = orient(study.ratings, settings[0].basis);
  for (const setting of settings as Setting[]) {
    for (let user = 0; user < userCount; user++) {
      const query = { fold: 0, setting, user, item: user % 2 ? user % itemCount : undefined };
      const figuresOf = (from: EngineSession) =>
        (from.neighbours?.(query) ?? []).flatMap((one) => fields.map((field) => one[field]));
      const figureAt = (place: number) =>
        `the ${fields[place % 3]} of neighbour ${Math.floor(place / 3) + 1} of number ${user}`;
      const difference = differenceOf(setting, figureAt, figuresOf(reference), figuresOf(session));
      if (difference) return difference;
    }
  }
  return undefined;
};
