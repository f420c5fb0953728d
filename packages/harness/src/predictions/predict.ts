import { setImmediate } from 'node:timers/promises';
import { planShards, type RatingTable, type Setting } from '@sparsecf/core';
import type { PredictionRow } from '@sparsecf/data';
import type { EvaluationJob } from '@sparsecf/experiment';

export interface PredictionJob
  extends Pick<EvaluationJob, 'engine' | 'registry' | 'study' | 'signal'> {
  /** The study's ratings, with their ids. */
  readonly table: RatingTable;
  readonly setting: Setting;
}

/** A prediction, and the number of its test rating's row. */
export type PredictedRow = PredictionRow & { readonly row: number };

/** Every test rating's prediction, a shard at a time. */
export async function* predictRows(job: PredictionJob): AsyncIterable<PredictedRow[]> {
  const { engine, registry, study, table, setting, signal } = job;
  const session = engine.open(study, registry);
  // One array for all shards, by which an engine knows that its models still serve.
  const settings = [setting];
  for (const shard of planShards(study, setting.basis)) {
    const [{ ratings }] = (await session.predict(shard, settings)).settings;
    yield Array.from(shard.testRows, (row, place) => ({
      user: table.userIds[table.users[row]],
      item: table.itemIds[table.items[row]],
      prediction: ratings[place],
      fold: shard.fold,
      row,
    }));
    await setImmediate();
    signal?.throwIfAborted();
  }
}
