// One setting's own answers, a shard at a time.
import { setImmediate } from 'node:timers/promises';
import { type AnySetting, listQueryOf, type Shard, TASKS, tallyShards } from '@sparsecf/core';
import type { PredictionRow } from '@sparsecf/data';
import type { EvaluationJob } from '@sparsecf/experiment';
import type { NamedStudy } from './given.ts';

export interface PredictionJob<Own = AnySetting>
  extends NamedStudy,
    Pick<EvaluationJob, 'engine' | 'registry' | 'signal'> {
  readonly setting: Own;
}

/** A prediction, and the number of its test rating's row. */
export type PredictedRow = PredictionRow & { readonly row: number };

export interface UserList {
  readonly fold: number;
  readonly user: number;
  readonly items: readonly number[];
}

/** The answers come with the tallies, so an engine that scores on threads makes them there too. */
async function* byShard<Batch>(
  { engine, registry, setting, signal, ...job }: PredictionJob,
  batchOf: (shard: Shard, answers: Float64Array | Int32Array) => Batch,
): AsyncGenerator<Batch> {
  const study = { ...job.study, keepsAnswers: true };
  const [{ settings, shards }] = TASKS[study.task].passes(study, [setting]);
  const session = engine.open(study, registry);
  try {
    const tallyHere = TASKS[study.task].tallier(session, study, settings);
    let done = 0;
    for await (const tally of tallyShards(session, study, shards, settings)) {
      const shard = shards[done++];
      // A plug-in's own tallies may have no answers.
      const { answers } = tally.answers ? tally : await tallyHere(shard);
      yield batchOf(shard, answers as Float64Array);
      await setImmediate();
      signal?.throwIfAborted();
    }
  } finally {
    await session.close?.();
  }
}

/** Every test rating's prediction. */
export function predictRows(job: PredictionJob): AsyncGenerator<PredictedRow[]> {
  const { userIds, itemIds, users, items } = job.table;
  return byShard(job, ({ testRows, fold }, ratings) =>
    Array.from(testRows, (row, place) => ({
      user: userIds[users[row]],
      item: itemIds[items[row]],
      value: ratings[place],
      fold,
      row,
    })),
  );
}

/** Every scored user's list, as long as the longest cut-off. */
export function userLists(job: PredictionJob): AsyncGenerator<UserList[]> {
  return byShard(job, (shard, items) => {
    const { users, top } = listQueryOf(job.study, shard);
    return Array.from(users, (user, u) => ({
      fold: shard.fold,
      user,
      items: [...items.subarray(u * top, (u + 1) * top)].filter((item) => item >= 0),
    }));
  });
}

/** The rows of a file of predictions, or of lists. */
export async function* answerRows(job: PredictionJob): AsyncGenerator<PredictionRow[]> {
  if (job.study.task === 'rating') return yield* predictRows(job);
  const { userIds, itemIds } = job.table;
  for await (const lists of userLists(job)) {
    yield lists.flatMap(({ fold, user, items }) =>
      items.map((item, place) => ({
        user: userIds[user],
        item: itemIds[item],
        value: place + 1,
        fold,
      })),
    );
  }
}
