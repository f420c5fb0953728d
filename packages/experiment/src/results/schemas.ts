// What `sweep`, `evaluate` and `leaderboard` give and save. The types are those that these functions return.
import { AXES, type Metrics, TASKS } from '@sparsecf/core';
import { parseDocument } from '@sparsecf/data';
import * as z from 'zod';
import { all, resultFields } from './fields.ts';

/** The parts of a sweep that have one shape for both tasks, given the task's setting and metrics. */
function sweepFields<
  TaskSetting extends z.ZodType,
  const Estimable extends string,
  const Paired extends string,
>(setting: TaskSetting, estimable: Estimable[], paired: Paired[]) {
  const { text, number, maybe, estimated, formatVersion, machine, dataset, split } = resultFields();
  /** Each is the second's metric minus the first's. */
  const differences = all(estimated, ...paired);
  const difference = z.object({
    settings: z.tuple([setting, setting]),
    ...differences,
    /** The value of the axis that is clearly better, or null: no clear difference. */
    better: text.nullable(),
  });
  const pairs = {
    /** Each at its best setting, among the acceptable ones if it has any. */
    atBest: difference,
    /** Every two settings that differ in this alone. */
    likeForLike: z.array(difference),
  };
  return {
    ofResult: {
      estimates: z.object(all(estimated.nullable(), ...estimable)).catchall(estimated.nullable()),
      /** In the order of the sweep's `activity`. */
      byActivity: z.array(z.object(all(maybe, ...estimable)).catchall(maybe)),
    },
    ofDetail: {
      /** The tested users who have `from` to `to` training rows, and their share of the test rows. */
      activity: z.array(z.object(all(number, 'from', 'to', 'users', 'share'))),
      /** `pairs[n]` pairs of users share n items in the first fold, perhaps scaled up from some. */
      coItems: z.object({ pairs: z.array(number), estimated: z.boolean() }),
      /** One for every two selectors. */
      contests: z.array(z.object({ selectors: z.tuple([text, text]), ...pairs })),
      /** On each other axis, the value that does best against each of the rest. */
      comparisons: z
        .array(z.object({ axis: z.enum(AXES), values: z.tuple([text, text]), ...pairs }))
        .default([]),
      /** The recommended setting's metrics minus each baseline's. */
      againstBaselines: z
        .array(
          z.object({
            name: text,
            ...differences,
            better: z.enum(['setting', 'baseline']).nullable(),
          }),
        )
        .default([]),
    },
    ofSweep: {
      kind: z.literal('sweep'),
      formatVersion,
      ...all(text, 'version', 'engine'),
      machine,
      dataset,
      /** The options that the data was read and prepared with. */
      reading: z.record(z.string(), z.unknown()).optional(),
      split,
      /** The users that `sample` drew. Every metric is then an estimate. */
      sample: z.object(all(number, 'share', 'users')).optional(),
      threshold: number,
      nearOptimal: z.array(setting),
      /** In the engine's own unit. It does not depend on the machine or the threads. */
      work: number,
      seconds: z.object(all(number, 'reading', 'evaluating')),
    },
  };
}

export function parseRatingSweep(document: unknown, name: string) {
  const { text, number, maybe, k, rating } = resultFields();
  const { setting, family, metrics } = rating;
  const shared = sweepFields(setting, ['coverage', 'mae', 'maeAll'], ['maeAll', 'coverage']);
  const result = z.object({
    setting,
    ...metrics,
    folds: z.array(z.object(metrics)),
    detail: z
      .object({
        ...shared.ofResult,
        /** Shares of all test ratings. With the coverage they add up to 1. */
        uncovered: z.object(all(number, 'unknownUser', 'unknownItem', 'noCandidate', 'cutOff')),
      })
      .optional(),
  });
  const errors = all(number, 'mae', 'rmse');
  const schema = z.object({
    ...shared.ofSweep,
    task: z.literal('rating'),
    results: z.array(result).min(1),
    /** Null when no setting covers anything. */
    recommended: result.nullable(),
    /** What the choice scores on rows that had no part in it. */
    heldOut: (
      z.record(z.string(), maybe) as z.ZodType as z.ZodType<Omit<Metrics, 'neighbours'>>
    ).nullish(),
    /** With `validation`: each setting's metrics on the rows that it was chosen by. */
    validation: z.array(z.object({ setting, ...metrics })).optional(),
    /** Their errors are over all test ratings. */
    baselines: z
      .array(z.object({ name: text, ...errors, folds: z.array(z.object(errors)) }))
      .min(1),
    detail: z
      .object({
        ...shared.ofDetail,
        /** For each setting apart from K, the smallest K of acceptable coverage, if there is one. */
        smallestK: z.array(z.object({ setting: family, k: k.nullable() })),
      })
      .optional(),
  });
  return parseDocument(schema, document, name);
}

export function parseRankingSweep(document: unknown, name: string) {
  const { text, number, ranking, listMetrics } = resultFields();
  const { setting, metrics } = ranking;
  const shared = sweepFields(setting, ['ndcg', 'recall'], ['ndcg', 'recall']);
  const scores = { ...metrics, folds: z.array(z.object(metrics)) };
  const result = z.object({ setting, ...scores, detail: z.object(shared.ofResult).optional() });
  const { catalogueCoverage, ...means } = listMetrics;
  const schema = z.object({
    ...shared.ofSweep,
    task: z.literal('ranking'),
    results: z.array(result).min(1),
    /** Null when nobody has a relevant item. */
    recommended: result.nullable(),
    /** What the choice scores at the first cut-off, on rows that had no part in it. */
    heldOut: z.object({ ...means, users: number }).nullable(),
    validation: z.array(z.object({ setting, ...metrics })).optional(),
    baselines: z.array(z.object({ name: text, ...scores })).min(1),
    detail: z.object(shared.ofDetail).optional(),
  });
  return parseDocument(schema, document, name);
}

export function parseEvaluation(document: unknown, name: string) {
  const fields = resultFields();
  const { text, number, maybe, formatVersion, dataset, split, rating, ranking } = fields;
  const { catalogueCoverage, ...means } = fields.listMetrics;
  const segment = z.object({
    /** Known customers' new items, their repeats, and both; and first-time customers' items. */
    name: z.enum(['new', 'repeat', 'all', 'first']),
    ...all(number, 'users', 'pairs'),
    /** The model, and then the baselines. */
    methods: z
      .array(
        z.object({
          name: text,
          lists: z.array(z.object({ top: number, ...means })).min(1),
          /** The model's NDCG and recall at the first cut-off, minus this baseline's. */
          modelGain: z.record(z.string(), fields.estimated).optional(),
        }),
      )
      .min(1),
  });
  const schema = z.object({
    kind: z.literal('evaluation'),
    formatVersion,
    dataset,
    split,
    threshold: number,
    /** What predicts ratings. Null if nothing does, and then so are the errors. */
    predictor: z.union([z.literal('blend'), rating.setting]).nullable(),
    /** The setting that makes the lists. Without one, the default model does. */
    ranker: ranking.setting.optional(),
    /** Over all test ratings. */
    ...all(maybe, 'mae', 'rmse'),
    /** The first cut-off. */
    top: number,
    /** How many users the lists are scored on, and how many of those have no training row. */
    ...all(number.optional(), 'users', 'unknownUsers'),
    /** For each cut-off, the model's lists and then the baselines'. */
    lists: z
      .array(
        z.object({ name: text, top: number.optional(), ...fields.listMetrics, coverage: maybe }),
      )
      .min(1),
    /** For purchases that are cut at a date. `lists` is then scored on the users of `new`. */
    segments: z.array(segment).optional(),
  });
  return parseDocument(schema, document, name);
}

export function parseLeaderboard(document: unknown, name: string) {
  const fields = resultFields();
  const { text, number, maybe, estimated, formatVersion, dataset, split } = fields;
  const row = z.object({
    method: text,
    isBaseline: z.boolean(),
    /** What the method is tuned to. Null for a baseline, and where nothing can be recommended. */
    setting: z.union([fields.rating.setting, fields.ranking.setting]).nullable(),
    heldOut: z.record(z.string(), maybe).nullable(),
    isBest: z.boolean(),
    /** The method's `metric` minus the best one's, and whether its interval lies on the worse side. */
    difference: estimated.nullable(),
    isClearlyWorse: z.boolean(),
  });
  const column = z.object({
    dataset,
    split,
    task: z.enum(['rating', 'ranking']),
    /** The metric of `heldOut` that methods are compared by, and for lists its cut-off. */
    metric: z.enum(Object.values(TASKS).flatMap(({ paired }) => paired)),
    top: number.optional(),
    rows: z.array(row).min(1),
  });
  const schema = z.object({
    kind: z.literal('leaderboard'),
    formatVersion,
    version: text,
    datasets: z.array(column).min(1),
  });
  return parseDocument(schema, document, name);
}
