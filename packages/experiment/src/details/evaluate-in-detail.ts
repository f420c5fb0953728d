import { describeSetting, InputError, type Setting } from '@sparsecf/core';
import { smallestAcceptableK } from '../choose.ts';
import { type Evaluation, type EvaluationJob, evaluate } from '../evaluate.ts';
import type { Result } from '../results.ts';
import { coItemHistogram } from './co-items.ts';
import { contestsOf } from './contests.ts';
import { groupUsers } from './groupings.ts';
import { clusteredMean } from './intervals.ts';
import { addShard, emptyTotals, type Totals } from './totals.ts';
import type { ResultDetail } from './types.ts';
import { uncoveredOf, unknownShares } from './uncovered.ts';

/** The setting that covers what this one would with no limit. In scope `raters`, K cuts none off. */
function uncut(setting: Setting): Setting {
  return setting.scope === 'global' ? { ...setting, k: 'all' } : setting;
}

/** One evaluation that also keeps sums by user, from which all the detail follows. */
export async function evaluateInDetail(job: EvaluationJob): Promise<Evaluation> {
  const { study, settings } = job;
  const { clusters, bands, activity } = groupUsers(study);
  const byCluster = emptyTotals(settings, clusters.tested.length);
  const byBand = emptyTotals(settings, bands.tested.length);
  const extras = new Map(settings.map(uncut).map((setting) => [describeSetting(setting), setting]));
  for (const setting of settings) extras.delete(describeSetting(setting));

  const evaluation = await evaluate({
    ...job,
    study: { ...study, groupings: [clusters.groupOf, bands.groupOf] },
    settings: [...settings, ...extras.values()],
    onTally({ groupings }, scored) {
      if (!groupings)
        throw new InputError(`the ${job.engine.name} engine's tallies have no sums by user`);
      addShard(byCluster, scored, groupings[0]);
      addShard(byBand, scored, groupings[1]);
    },
  });

  const coverages = new Map(
    evaluation.results.map((one) => [describeSetting(one.setting), one.coverage]),
  );
  const unknown = unknownShares(study);
  function detailOf({ setting, coverage }: Result): ResultDetail {
    const [own, ownBands] = [byCluster.get(setting), byBand.get(setting)] as Totals[];
    return {
      estimates: {
        coverage: clusteredMean(own.covered, clusters.tested),
        mae: clusteredMean(own.absoluteError, own.covered),
        maeAll: clusteredMean(own.absoluteErrorAll, clusters.tested),
      },
      uncovered: uncoveredOf(
        coverage,
        coverages.get(describeSetting(uncut(setting))) as number,
        unknown,
      ),
      byActivity: Array.from(ownBands.covered, (covered, band) => ({
        coverage: covered / bands.tested[band],
        mae: covered === 0 ? null : ownBands.absoluteError[band] / covered,
        maeAll: ownBands.absoluteErrorAll[band] / bands.tested[band],
      })),
    };
  }

  const results = evaluation.results.slice(0, settings.length);
  return {
    ...evaluation,
    results: results.map((result) => ({ ...result, detail: detailOf(result) })),
    detail: {
      activity,
      coItems: coItemHistogram(study),
      smallestK: smallestAcceptableK(results),
      contests: contestsOf(results, byCluster, clusters.tested),
    },
  };
}
