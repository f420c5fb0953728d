import {
  type Dataset,
  type Fold,
  hintsWhere,
  isGuestId,
  type RatingTable,
  type Study,
  trainingTable,
} from '@sparsecf/core';
import type { DataOptions, EventRows, RatingSource } from '@sparsecf/data';
import {
  type Answers,
  cutIfDated,
  type ModelEvaluation,
  ofKnownUsers,
  type Questions,
  questionsOf,
  type Rival,
  type StudyOptions,
  scoreModel,
  scoreSegments,
  studyOf,
} from '@sparsecf/experiment';
import { validationFor } from '@sparsecf/recommender';
import type { ListOptions, Model } from '@sparsecf/serve';
import type { Plan } from '../plan.ts';
import { fitOnThreads } from './fit.ts';
import { listsOf } from './many-lists.ts';
import { type FitOptions, type ModelPlan, planModel } from './plan.ts';

export interface EvaluateOptions extends FitOptions, StudyOptions, Pick<DataOptions, 'test'> {}

type Running = Pick<FitOptions, 'threads' | 'plugin' | 'signal' | 'onProgress'>;

const REPEATS = { new: false, own: 'only', any: true } as const;

/** Fits a model on each fold's training ratings, and scores its predictions and its top-N lists. */
export async function evaluate(
  source: RatingSource | EventRows,
  options: EvaluateOptions = {},
): Promise<ModelEvaluation> {
  const plan = withUsualSplit(await planModel(source, options), options);
  const { dataset, predictor, ranker } = plan;
  const { table, summary, split } = dataset;
  const whole = studyOf(dataset, plan.study, options.onNote);
  const isSegmented = split !== undefined && summary.implicit;
  const study = isSegmented ? ofKnownUsers(whole) : whole;

  let segments: ModelEvaluation['segments'];
  async function segment(model: Model, { lists }: Answers): Promise<void> {
    if (!isSegmented) return;
    segments = await scoreSegments(whole, { table, split }, async (questions, { name, holds }) =>
      name === 'new'
        ? (lists as Int32Array)
        : listsFrom(model, table, questions, options, REPEATS[holds]),
    );
  }
  const wanted = { ratings: predictor !== null, lists: true };
  const answers = await answerFolds(plan, study, wanted, { ...options, onAnswered: segment });
  return {
    kind: 'evaluation',
    formatVersion: 1,
    dataset: summary,
    split: plan.study.split,
    threshold: study.threshold,
    predictor,
    ...(ranker && { ranker }),
    ...(await scoreModel(study, answers)),
    ...(segments && { segments }),
  };
}

/** Where the caller has chosen no split, purchases with dates are cut at one. */
function withUsualSplit(plan: ModelPlan, { split, folds, onNote }: EvaluateOptions): ModelPlan {
  const { name, seed } = plan.study.split;
  const isOpen = name === 'kfold' && split === undefined && folds === undefined;
  const dataset = isOpen ? cutIfDated(plan.dataset, seed, onNote) : plan.dataset;
  return { ...plan, dataset, study: { ...plan.study, split: dataset.split ?? plan.study.split } };
}

/** The default model, to be scored on a sweep's folds. */
export function blendRival(dataset: Dataset, plan: Plan, options: Running): Rival {
  return {
    name: 'blend',
    answer(study) {
      const ratings = study.task === 'rating';
      const model = { ...plan, dataset, predictor: ratings ? 'blend' : null } as ModelPlan;
      return answerFolds(model, study, { ratings, lists: !ratings }, options);
    },
  };
}

/** A model is given only its fold's training rows, so no test rating can reach its tuning. */
async function answerFolds(
  { dataset, predictor, ranker, without, registry, study: { split } }: ModelPlan,
  study: Study,
  wanted: Record<keyof Answers, boolean>,
  options: Running & { onAnswered?(model: Model, answers: Answers): Promise<void> },
): Promise<Answers[]> {
  const { table } = dataset;
  const { scale, threshold, folds } = study;
  const answers: Answers[] = [];
  for (const fold of folds.keys()) {
    const onProgress = (part: number) =>
      options.onProgress?.({ stage: 'fitting', fraction: (fold + part) / folds.length });
    const training = trainingTable(table, folds[fold]);
    const job = {
      table: training,
      hints: hintsFor(dataset, folds[fold]),
      scale,
      threshold,
      predictor,
      ranker: wanted.lists ? ranker : ('most-popular' as const),
      without,
      validation: validationFor(table, folds[fold]),
      seed: split.seed,
      onProgress,
    };
    const model = await fitOnThreads(job, registry, options);
    const questions = questionsOf(study, fold);
    answers.push({
      ratings: wanted.ratings ? ratingsFrom(model, table, questions) : undefined,
      lists: wanted.lists ? await listsFrom(model, table, questions, options) : undefined,
    });
    await options.onAnswered?.(model, answers[fold]);
  }
  return answers;
}

/** A view gives away the purchase that it led to, so views count only where all of them precede the test. */
function hintsFor({ hints, testRows }: Dataset, { cut }: Fold) {
  if (!hints || testRows) return hints;
  const { times, users, userIds } = hints;
  return hintsWhere(hints, (row) =>
    cut === undefined || !times ? isGuestId(userIds[users[row]]) : times[row] < cut,
  );
}

function ratingsFrom(model: Model, table: RatingTable, { rows }: Questions): Float64Array {
  const pairs = Array.from(rows, (row) => ({
    user: table.userIds[table.users[row]],
    item: table.itemIds[table.items[row]],
  }));
  return Float64Array.from(model.predictAll(pairs), ({ rating }) => rating);
}

async function listsFrom(
  model: Model,
  table: RatingTable,
  { users, top }: Questions,
  running: Parameters<typeof listsOf>[3],
  repeats?: ListOptions['repeats'],
): Promise<Int32Array> {
  const numbers = new Map(table.itemIds.map((id, item) => [id, item]));
  const ids = Array.from(users, (user) => table.userIds[user]);
  const lists = new Int32Array(users.length * top).fill(-1);
  let done = 0;
  for await (const batch of listsOf(model, ids, { top, repeats }, running)) {
    for (const { items } of batch) {
      lists.set(
        // An item that was only viewed, or bought by guests, takes its place but has no number.
        items.map(({ item }) => numbers.get(item) ?? table.itemCount),
        top * done++,
      );
    }
  }
  return lists;
}
