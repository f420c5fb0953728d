import type { RatingSource } from '@sparsecf/data';
import { choose, evaluate, type SweepResult, studyOf } from '@sparsecf/experiment';
import { describeMachine, version } from './about.ts';
import { planOf, type SweepOptions } from './plan.ts';
import { restoreFault } from './plugins/guards.ts';

/** Evaluates a grid of settings on the ratings, and recommends one. */
export async function sweep(
  source: RatingSource,
  options: SweepOptions = {},
): Promise<SweepResult> {
  const plan = await planOf(options);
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
    seconds: { reading: (loaded - started) / 1e3, evaluating: (performance.now() - loaded) / 1e3 },
  };
}
