import { setImmediate } from 'node:timers/promises';
import {
  addTallies,
  BASELINE_NAMES,
  type Engine,
  InputError,
  type Metrics,
  metricsOf,
  planShards,
  type Registry,
  type Setting,
  type ShardTally,
  type Study,
  type Tally,
  tallyShards,
} from '@sparsecf/core';
import { mean } from 'simple-statistics';
import type { SweepDetail } from './details/types.ts';
import type { BaselineResult, Result } from './results.ts';

export interface Evaluation {
  readonly results: Result[];
  readonly baselines: BaselineResult[];
  readonly detail?: SweepDetail;
  readonly work: number;
}

export interface EvaluationJob {
  readonly engine: Engine;
  readonly registry: Registry;
  readonly study: Study;
  readonly settings: readonly Setting[];
  onProgress?(fraction: number): void;
  /** Gets each shard's tally in order, with the settings that it is of. */
  onTally?(tally: ShardTally, settings: readonly Setting[]): void;
  readonly signal?: AbortSignal;
}

/** Scores every setting on every fold. */
export async function evaluate(job: EvaluationJob): Promise<Evaluation> {
  const { engine, registry, study, settings, onProgress, signal } = job;
  for (const setting of settings) {
    const reason = engine.unsupported?.(setting);
    if (reason) throw new InputError(`the ${engine.name} engine can't run this grid: ${reason}`);
  }
  const session = engine.open(study, registry);
  const passes = [...new Set(settings.map(({ basis }) => basis))].map((basis) => ({
    shards: planShards(study, basis),
    settings: settings.filter((setting) => setting.basis === basis),
  }));
  const totalCost = passes.flatMap(({ shards }) => shards).reduce((sum, { cost }) => sum + cost, 0);

  const bySetting = new Map(settings.map((setting) => [setting, [] as Tally[]]));
  const byBaseline = BASELINE_NAMES.map((): Tally[] => []);
  let work = 0;
  let costDone = 0;
  for (const pass of passes) {
    const targets = pass.settings.map((setting) => bySetting.get(setting) as Tally[]);
    let next = 0;
    for await (const tally of tallyShards(session, study, pass.shards, pass.settings)) {
      const { fold, cost } = pass.shards[next++];
      addToFold(targets, fold, tally.settings);
      // Every pass scores the baselines on the same test ratings.
      if (pass === passes[0]) addToFold(byBaseline, fold, tally.baselines);
      job.onTally?.(tally, pass.settings);
      work += tally.work;
      costDone += cost;
      onProgress?.(costDone / totalCost);
      // An engine on the calling thread must not starve the caller's timers and signals.
      await setImmediate();
      signal?.throwIfAborted();
    }
  }

  return {
    results: [...bySetting].map(([setting, tallies]) => {
      const folds = tallies.map(metricsOf);
      return { setting, ...meanOverFolds(folds), folds };
    }),
    baselines: BASELINE_NAMES.map((name, b) => {
      const errorsOf = ({ maeAll, rmseAll }: Metrics) => ({ mae: maeAll, rmse: rmseAll });
      const folds = byBaseline[b].map(metricsOf);
      return { name, ...errorsOf(meanOverFolds(folds)), folds: folds.map(errorsOf) };
    }),
    work,
  };
}

function addToFold(targets: Tally[][], fold: number, tallies: readonly Tally[]): void {
  for (const [i, byFold] of targets.entries()) {
    byFold[fold] = byFold[fold] ? addTallies(byFold[fold], tallies[i]) : tallies[i];
  }
}

/** Each figure's mean over the folds where it is defined. */
export function meanOverFolds<Figures extends Record<keyof Figures, number | null>>(
  folds: readonly Figures[],
): Figures {
  const entries = Object.keys(folds[0]).map((name) => {
    const defined = folds
      .map((fold) => fold[name as keyof Figures] as number | null)
      .filter((one) => one !== null);
    return [name, defined.length === 0 ? null : mean(defined)];
  });
  return Object.fromEntries(entries);
}
