import { describeSetting, InputError } from '@sparsecf/core';
import { predictionsCsv, prepareOutput, type RatingSource } from '@sparsecf/data';
import { choose, evaluate, type SweepResult, studyOf } from '@sparsecf/experiment';
import { predictRows } from '@sparsecf/harness';
import { describeMachine, version } from './about.ts';
import { planOf, type SweepOptions } from './plan.ts';
import { restoreFault } from './plugins/guards.ts';
import { pathOf } from './plugins/load.ts';

export interface PredictionsOption {
  /** A CSV file for each test rating's prediction under the recommended setting. */
  readonly predictions?: string;
}

/** Evaluates a grid of settings on the ratings, and recommends one. */
export async function sweep(
  source: RatingSource,
  { predictions, ...options }: SweepOptions & PredictionsOption = {},
): Promise<SweepResult> {
  const plan = await planOf(options);
  const output =
    predictions === undefined ? undefined : await prepareFile(predictions, source, options);
  const started = performance.now();
  const dataset = await plan.load(source);
  const loaded = performance.now();

  const study = studyOf(dataset, plan.study);
  const { results, baselines, work } = await evaluate({
    engine: plan.engine,
    registry: plan.registry,
    settings: plan.settings,
    study,
    onProgress: (fraction) => options.onProgress?.({ stage: 'evaluating', fraction }),
    signal: options.signal,
  }).catch((error) => Promise.reject(restoreFault(error)));
  const { recommended, nearOptimal } = choose(results);
  const evaluated = performance.now();
  if (output) {
    const setting = recommended?.setting ?? plan.settings[0];
    const rows = predictRows({
      ...plan,
      table: dataset.table,
      study,
      setting,
      signal: options.signal,
    });
    await output.write(predictionsCsv(rows, study.folds.length));
    options.onNote?.(`wrote the predictions of ${describeSetting(setting)}`);
  }
  return {
    formatVersion: 1,
    version,
    machine: describeMachine(),
    engine: plan.engine.name,
    dataset: dataset.summary,
    split: plan.study.split,
    threshold: study.threshold,
    results,
    recommended,
    nearOptimal: nearOptimal.map(({ setting }) => setting),
    baselines,
    work,
    seconds: { reading: (loaded - started) / 1e3, evaluating: (evaluated - loaded) / 1e3 },
  };
}

function prepareFile(path: string, source: RatingSource, { test, plugin }: SweepOptions) {
  if (typeof path !== 'string') throw new InputError('--predictions takes one file');
  const inputs = [source, test, ...[plugin].flat()].filter(
    (input) => typeof input === 'string' || input instanceof URL,
  );
  return prepareOutput(path, inputs.map(pathOf));
}
