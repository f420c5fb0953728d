import {
  type AnySetting,
  type Basis,
  componentsOf,
  defaultThreshold,
  describeSetting,
  expandGrid,
  type GridOptions,
  gridOptionsSchema,
  InputError,
  type K,
  type RankingSetting,
  type Registry,
  type Scope,
  type Setting,
  TASKS,
  type TaskName,
} from '@sparsecf/core';
import {
  type DataOptions,
  dataOptionsSchema,
  type EventRows,
  type LoadedDataset,
  printable,
  type RatingSource,
} from '@sparsecf/data';
import type { StudyOptions } from '@sparsecf/experiment';
import type { FitJob } from '@sparsecf/recommender';
import { readSubject } from '@sparsecf/report';
import { GROUP_NAMES } from '@sparsecf/serve';
import type { EngineOptions } from '../engines.ts';
import { type Hooks, type Plan, planOf, requireRatings } from '../plan.ts';

/** Without any part of a setting, and without `from`, the model is the default one. */
export interface FitOptions
  extends Omit<DataOptions, 'test'>,
    Pick<StudyOptions, 'seed' | 'threshold' | 'task'>,
    Omit<EngineOptions, 'engine'>,
    Hooks {
  /** Default: `sigmoid-cosine`, or for lists `asymmetric-cosine`. */
  readonly similarity?: string;
  readonly selector?: string;
  readonly scope?: Scope;
  /** Default: `user`, or for lists `item`. */
  readonly basis?: Basis;
  /** Default: `mean-centered`. */
  readonly formula?: string;
  /** Default: `all`, or for lists 200. */
  readonly k?: K;
  readonly power?: number;
  readonly popularity?: number;
  /** Groups of features that the default lists must do without. */
  readonly without?: FitJob['without'];
  /** A sweep's result, or its file. It gives the setting, the threshold and how to read the data. */
  readonly from?: string | Sweep;
}

type Sweep = Extract<Awaited<ReturnType<typeof readSubject>>, { kind: 'sweep' }>;

export interface ModelPlan extends Plan, Pick<FitJob, 'predictor' | 'without'> {
  readonly ranker?: RankingSetting;
  readonly dataset: LoadedDataset;
}

const USUAL_PARTS: Record<TaskName, GridOptions> = {
  rating: { similarity: 'sigmoid-cosine', formula: 'mean-centered', k: 'all' },
  ranking: { similarity: 'asymmetric-cosine', basis: 'item', k: 200 },
};

/** Checks the options, reads the data, and settles what is to predict ratings and to make lists. */
export async function planModel(
  source: RatingSource | EventRows,
  { from, without, ...all }: FitOptions & StudyOptions,
): Promise<ModelPlan> {
  if (
    without !== undefined &&
    !(Array.isArray(without) && without.every((one) => GROUP_NAMES.includes(one)))
  ) {
    throw new InputError(`without: expected a list of some of ${GROUP_NAMES.join(', ')}`);
  }
  const given = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  const saved = from === undefined ? undefined : await savedSweep(from);
  const options = { ...(saved && optionsOf(saved, given, all.onNote)), ...given };
  const rows = source as RatingSource;
  const plan = await planOf(options, rows);
  const dataset = await plan.load(rows, { keepsTimes: true });
  const { implicit, checksum } = dataset.summary;
  if (saved && saved.dataset.checksum !== checksum) {
    all.onNote?.(
      `the sweep chose ${describeSetting(saved.setting)} on other ratings, or on these prepared otherwise`,
    );
  }

  const namesRanking = implicit || 'power' in options || 'popularity' in options;
  const task = plan.study.task ?? (namesRanking ? 'ranking' : 'rating');
  const namesSetting = Object.keys(options).some((key) => key in gridOptionsSchema.shape);
  const usual = { ...plan, dataset, without, predictor: implicit ? null : ('blend' as const) };
  if (task === 'rating') requireRatings(dataset);
  if (!namesSetting && plan.study.task !== 'ranking') return usual;
  const setting = onlySetting({ ...USUAL_PARTS[task], ...options }, plan.registry, task);
  return task === 'rating'
    ? { ...usual, predictor: setting as Setting }
    : { ...usual, ranker: setting as RankingSetting };
}

function onlySetting(options: GridOptions, registry: Registry, task: TaskName): AnySetting {
  const [setting, ...others] = expandGrid(options, registry, TASKS[task]);
  if (others.length > 0)
    throw new InputError('a model has one setting: compare several with sweep');
  const timed = componentsOf(registry, setting).find(({ needs }) => needs?.includes('times'));
  if (!timed) return setting;
  throw new InputError(
    `${timed.name} needs times, which a model does not give to plug-ins: only a sweep can use it`,
  );
}

async function savedSweep(from: string | Sweep) {
  if (Array.isArray(from)) throw new InputError('--from takes one file');
  const saved = await readSubject(from);
  const name = typeof from === 'string' ? printable(from) : 'the result';
  if (saved.kind !== 'sweep') throw new InputError(`--from: ${name} is no result of sweep`);
  if (!saved.recommended) throw new InputError(`--from: ${name} recommends no setting`);
  return { ...saved, setting: saved.recommended.setting as AnySetting };
}

/** What a sweep was run with. A threshold that it was not given follows the new data's scale. */
function optionsOf(
  { task, setting, reading, threshold, dataset }: Awaited<ReturnType<typeof savedSweep>>,
  given: object,
  onNote: Hooks['onNote'],
): FitOptions {
  const isUsual = threshold === defaultThreshold(dataset.scale);
  const brought = Object.entries({ ...reading, ...(!isUsual && { threshold }) }).filter(
    ([key]) => !(key in given) && (key === 'threshold' || key in dataOptionsSchema.shape),
  );
  const flags = brought.map(([key]) => `--${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`);
  if (flags.length > 0) onNote?.(`taken from the sweep: ${flags.join(', ')}`);
  return { task, ...setting, ...Object.fromEntries(brought) };
}
