import { describeSetting, goodFrom, type Study, unsplitStudy } from '@sparsecf/core';
import {
  featuresIn,
  type GroupName,
  type Matrix,
  type Part,
  priorNetwork,
  rerankerPart,
} from '@sparsecf/serve';
import { indices } from '@sparsecf/sparse';
import type { FitJob } from '../job.ts';
import type { Runner } from '../runner.ts';
import { judgeNetwork, simplerOf } from './judge.ts';
import { hiddenRowsOf } from './lessons.ts';
import { rankFor } from './singular-vectors.ts';
import { type Trials, trialsOf } from './trials.ts';

/** With fewer there is nothing to learn from, and the prior stands. */
const FEWEST_USERS = 10;
/** Of each trial's users, a fifth are judges, up to this many. */
const MOST_JUDGES = 400;
const FEWEST_JUDGES = 20;
/** The spread between groups of judges shows how much of a difference is chance. */
const JUDGE_GROUPS = 20;
/** With more rows there is enough to learn from that no plain setting comes close. */
const SETTINGS_UP_TO = 200_000;

export async function fitLists(
  job: FitJob,
  runner: Runner,
  matrix: Promise<Matrix>,
): Promise<Part> {
  const { table, threshold, seed } = job;
  const { trials, ...validation } = trialsOf(job);
  const study = unsplitStudy(table, job.scale);
  const possibleRank = rankFor(table.userCount, table.itemCount);
  const groups = groupsFor(job, validation.hiding, possibleRank > 0);
  const rank = groups.includes('lowRank') ? possibleRank : 0;
  const features = featuresIn(groups);
  const recipe = {
    features,
    rowsPerUser: Number((table.values.length / table.userCount).toPrecision(2)),
    ...(validation.hiding === 'latest' && lastTimeIn(table.times as Float64Array)),
    horizon: groups.includes('dates') ? validation.horizon : null,
  };
  if (table.userCount < FEWEST_USERS) {
    return rerankerPart({ recipe: { ...recipe, vectors: null }, network: priorNetwork(features) });
  }
  // An earlier period's hidden rows go on past its end, where the lists were not meant to look.
  const judged = validation.hiding === 'period' ? trials.slice(0, 1) : trials;
  const judges = new Uint8Array(table.userCount);
  for (const { users } of judged.slice(0, 2)) {
    for (const user of users.subarray(0, Math.min(MOST_JUDGES, users.length / 5))) judges[user] = 1;
  }

  const judging: Study = {
    ...study,
    task: 'ranking',
    threshold,
    folds: judged.map((trial) => ({ testRows: hiddenRowsOf(trial) })),
    sample: { includes: judges, share: 0, users: 0 },
    groupings: [indices(table.userCount).map((user) => user % JUDGE_GROUPS)],
  };
  const canJudge = judges.reduce((count, own) => count + own, 0) >= FEWEST_JUDGES;
  if (!canJudge) judges.fill(0);
  // A plain setting can't follow trends, however well it does in one calm period.
  const triesSettings =
    canJudge && recipe.horizon === null && table.values.length <= SETTINGS_UP_TO;

  async function learnNetwork() {
    const task = { ratings: study.ratings, threshold, judges, recipe, rank };
    const sets = await Promise.all(
      trials.map((trial, n) => runner.run('runTrial', { ...task, trial, seed: seed + n })),
    );
    const toLearn = sets.map((set) => set.toLearn);
    const network = await runner.run('learn', { sets: toLearn, features, seed });
    return { network, toJudge: sets.slice(0, judged.length).map((set) => set.toJudge) };
  }

  runner.expect(trials.length + 1 + +(rank > 0) + +triesSettings);
  const [{ network, toJudge }, vectors, settings] = await Promise.all([
    learnNetwork(),
    rank > 0 ? matrix.then((all) => runner.run('factorise', { matrix: all, rank, seed })) : null,
    triesSettings ? runner.run('judgeSettings', judging) : [],
  ]);
  if (canJudge) {
    const { learned, popular } = await judgeNetwork(judging, toJudge, network);
    const simpler = simplerOf(learned, [popular, ...settings]);
    if (simpler) {
      const name = simpler === 'most-popular' ? simpler : describeSetting(simpler);
      job.onNote?.(
        `the lists are those of ${name}: on hidden rows, they were as good as learned ones`,
      );
      return rankerPart(simpler);
    }
  }
  return rerankerPart({ recipe: { ...recipe, vectors }, network });
}

/** Nothing if many rows have the latest time, as where all users have as many steps. Their order is real. */
function lastTimeIn(times: Float64Array): { lastTime?: number } {
  const lastTime = times.reduce((a, b) => Math.max(a, b));
  return times.filter((time) => time === lastTime).length > times.length / 100 ? {} : { lastTime };
}

export function rankerPart(ranker: NonNullable<FitJob['ranker']>): Part {
  const fields =
    ranker === 'most-popular' ? { kind: ranker } : { kind: 'setting', setting: ranker };
  return { fields, arrays: {} };
}

/** Those that the data has anything for. */
function groupsFor(
  { table, threshold, without = [] }: FitJob,
  hiding: Trials['hiding'],
  hasVectors: boolean,
) {
  const applies: Record<GroupName, boolean> = {
    basics: true,
    similarItems: true,
    similarUsers: true,
    ownLinks: true,
    itemTraits: true,
    lowRank: hasVectors,
    ratings: table.values.some((rating) => rating < goodFrom(threshold)),
    order: hiding !== 'random',
    dates: hiding === 'period',
  };
  return (Object.keys(applies) as GroupName[]).filter(
    (group) => applies[group] && !without.includes(group),
  );
}
