import { numberOption, parseOptions } from '@sparsecf/core';
import type { RatingSource } from '@sparsecf/data';
import {
  type AnySweepResult,
  adviceToSample,
  type RankingSweepResult,
  runSweep,
  type SweepResult,
  studyOf,
  withSample,
} from '@sparsecf/experiment';
import { restoreFault } from '@sparsecf/plugins';
import * as z from 'zod';
import { describeMachine, version } from './about.ts';
import {
  type PredictionsOption,
  preparePredictions,
  type RivalOptions,
  readRivals,
  rivalFiles,
} from './answer-files.ts';
import { type CheckpointOption, checkpointed } from './checkpoint.ts';
import { type ClusterOptions, clustered } from './cluster.ts';
import { threadsWhileReading } from './engines.ts';
import { planOf, type SweepOptions } from './plan.ts';
import { blendRival } from './recommending/evaluate.ts';

export interface DetailOptions {
  /** Rows to choose the setting on. It goes with `test`, whose rows then only score it. */
  readonly validation?: RatingSource;
  /** Score only this share of the users, drawn by `seed`. They train on the same ratings. */
  readonly sample?: number;
  /** Add intervals, breakdowns and the verdict on selectors. Default: with `sample`, `rival` or several selectors. */
  readonly detail?: boolean;
  /** Also fit the default model on each fold, and list it beside the baselines. */
  readonly blend?: boolean;
}

const detailOptionsSchema = z.object({
  sample: numberOption('expected a share above 0, up to 1', (s) => s > 0 && s <= 1).optional(),
  detail: z.boolean('expected true or false').optional(),
  blend: z.boolean('expected true or false').optional(),
});

type AllSweepOptions = SweepOptions &
  DetailOptions &
  PredictionsOption &
  RivalOptions &
  CheckpointOption &
  ClusterOptions;

/**
 * Evaluates a grid of settings, and recommends one. Data without ratings gets a ranking sweep: say
 * so with `task` or `implicit`, and the result has that type.
 */
export function sweep(
  source: RatingSource,
  options: AllSweepOptions & ({ task: 'ranking' } | { implicit: true }),
): Promise<RankingSweepResult>;
export function sweep(source: RatingSource, options?: AllSweepOptions): Promise<SweepResult>;
export async function sweep(
  source: RatingSource,
  {
    validation,
    predictions,
    rival,
    predictionColumns,
    sample,
    detail,
    blend,
    checkpoint,
    redis,
    wait,
    ...options
  }: AllSweepOptions = {},
): Promise<AnySweepResult> {
  const plan = await planOf(options, source);
  const asked = parseOptions(detailOptionsSchema, { sample, detail, blend });
  const rivalOptions = { ...options, rival, predictionColumns };
  const inputs = [source, validation, options.test, options.plugin, rivalFiles(rivalOptions)];
  const writeAnswers =
    predictions === undefined ? undefined : await preparePredictions(predictions, inputs, options);
  const scoring = await clustered(plan.engine, { ...options, redis, wait });
  const engine = await checkpointed(scoring, { ...options, checkpoint });
  using early = threadsWhileReading(redis === undefined ? plan.engine : undefined);
  const started = performance.now();
  const dataset = await plan.load(source, { keepsTimes: asked.blend, validation });
  const loaded = performance.now();
  early.hasRead();

  const { seed } = plan.study.split;
  const job = plan.jobOf(dataset);
  const study = asked.sample ? withSample(job.study, asked.sample, seed) : job.study;
  const advice = adviceToSample(study, job.settings);
  if (advice) options.onNote?.(advice);
  const namesSelectors =
    options.selector !== undefined && new Set(job.settings.map((one) => one.selector)).size > 1;
  const { table } = dataset;
  const rivals = await readRivals({ study, table }, rivalOptions);
  const outcome = await runSweep({
    ...job,
    engine,
    study,
    seed,
    validation: dataset.validation && studyOf(dataset.validation, plan.study),
    detail: asked.detail ?? (asked.sample !== undefined || namesSelectors || rivals.length > 0),
    rivals: asked.blend ? [blendRival(dataset, plan, options), ...rivals] : rivals,
  }).catch((error) => Promise.reject(restoreFault(error)));
  const evaluated = performance.now();
  const setting = outcome.recommended?.setting ?? job.settings[0];
  await writeAnswers?.({ ...job, table, study, setting });
  const { test, ...reading } = plan.reading;
  return {
    kind: 'sweep',
    task: study.task,
    formatVersion: 1,
    version,
    machine: describeMachine(),
    engine: engine.name,
    dataset: dataset.summary,
    reading,
    split: dataset.split ?? plan.study.split,
    ...(study.sample && { sample: { share: study.sample.share, users: study.sample.users } }),
    threshold: study.threshold,
    ...outcome,
    seconds: { reading: (loaded - started) / 1e3, evaluating: (evaluated - loaded) / 1e3 },
  } as object as AnySweepResult;
}
