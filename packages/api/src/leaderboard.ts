import {
  type AnySetting,
  AXES,
  type Axis,
  choiceOption,
  type GridOptions,
  gridOptionsSchema,
  InputError,
  listOption,
  type OneOrMany,
  parseOptions,
  TASKS,
} from '@sparsecf/core';
import { type DataOptions, dataOptionsSchema } from '@sparsecf/data';
import {
  type Leaderboard,
  rankMethods,
  type StudyOptions,
  studyOf,
  studyOptionsSchema,
} from '@sparsecf/experiment';
import { restoreFault } from '@sparsecf/plugins';
import * as z from 'zod';
import { version } from './about.ts';
import { type DataEntry, filesIn, withConfig } from './config.ts';
import { type EngineOptions, engineOptionsSchema } from './engines.ts';
import { type Hooks, planOf } from './plan.ts';
import { blendRival } from './recommending/evaluate.ts';

/** How to read and split one data set. */
interface SetOptions extends Omit<DataOptions, 'test'>, StudyOptions {
  readonly test?: string;
  /** Rows to tune on. It goes with `test`. */
  readonly validation?: string;
}

export interface LeaderboardOptions
  extends SetOptions,
    GridOptions,
    Omit<EngineOptions, 'plugin'>,
    Hooks {
  /** A JSON file with `data` and any of these options. Those given here win. */
  readonly config?: string;
  /** Each method's name, and the grid that it is tuned on. What it leaves out is as in these options. */
  readonly methods?: Readonly<Record<string, GridOptions>>;
  /** Without `methods`, the parts of a setting that make a method. The others are tuned. */
  readonly by?: OneOrMany<Axis>;
  /** Adds the default model beside the baselines. */
  readonly blend?: boolean;
  readonly plugin?: OneOrMany<string | URL>;
}

function leaderboardSchemas() {
  const file = z.string('expected a file').min(1);
  const ofSet = {
    ...dataOptionsSchema.shape,
    ...studyOptionsSchema.shape,
    test: file.optional(),
    validation: file.optional(),
  };
  const own = z.object({
    methods: z
      .record(z.string(), z.strictObject(gridOptionsSchema.shape))
      .refine((methods) => Object.keys(methods).length > 0, 'expected at least one method')
      .optional(),
    by: listOption(choiceOption(AXES)).optional(),
    blend: z.boolean('expected true or false').optional(),
  });
  const { shape: grid } = gridOptionsSchema;
  return {
    own,
    options: z.strictObject({ ...ofSet, ...grid, ...engineOptionsSchema.shape, ...own.shape }),
    data: z.array(
      z.union(
        [file, z.strictObject({ file, ...ofSet })],
        'expected a file, or { file } with options',
      ),
    ),
  };
}

/** Methods × data sets: each method tuned, scored on rows that did not tune it, and tested against the best. */
export async function leaderboard(
  data: OneOrMany<DataEntry<SetOptions>>,
  { onNote, onProgress, signal, ...options }: LeaderboardOptions = {},
): Promise<Leaderboard> {
  const schemas = leaderboardSchemas();
  const { entries, merged } = await withConfig<LeaderboardOptions, SetOptions>(
    data,
    options,
    schemas,
  );
  const { methods, by, blend } = parseOptions(schemas.own, merged);
  if (methods && by) throw new InputError('--by: the config already names its methods');
  const { methods: _, by: __, blend: ___, ...shared } = merged;

  // Every option is checked before the first data set is read.
  const planned = [];
  for (const entry of entries) {
    const { validation, ...all } = { ...shared, ...entry.options, onNote, onProgress, signal };
    const plan = await planOf(all, entry.path);
    for (const grid of Object.values(methods ?? {})) plan.checkGrid(grid);
    planned.push({ ...entry, all, validation, plan });
  }

  const datasets = [];
  for (const { name, path, all, validation, plan } of planned) {
    const dataset = await plan.load(path, { keepsTimes: blend, validation });
    const job = plan.jobOf(dataset);
    const { task } = job.study;
    const grids = methods
      ? new Map(
          Object.entries(methods).map(([method, grid]) => [method, plan.settingsFor(task, grid)]),
        )
      : methodsIn(job.settings, by ?? methodAxes(job.settings, all));
    const stray = by?.find((axis) => !TASKS[task].axes[axis]);
    if (stray) throw new InputError(`--by ${stray}: a setting for ${task} has no such part`);
    const tuning = {
      ...job,
      seed: plan.study.split.seed,
      validation: dataset.validation && studyOf(dataset.validation, plan.study),
      rivals: blend ? [blendRival(dataset, plan, all)] : [],
    };
    const ranked = await rankMethods(tuning, grids).catch((error) =>
      Promise.reject(restoreFault(error)),
    );
    datasets.push({
      dataset: { ...dataset.summary, name },
      split: dataset.split ?? plan.study.split,
      ...ranked,
    });
  }
  return { kind: 'leaderboard', formatVersion: 1, version, datasets } as Leaderboard;
}

/** The components that were given as lists. With none, each similarity is a method. */
function methodAxes(settings: readonly AnySetting[], options: GridOptions): Axis[] {
  const listed = (['similarity', 'selector', 'scope', 'basis', 'formula'] as const).filter(
    (axis) => options[axis] !== undefined && new Set(settings.map((one) => one[axis])).size > 1,
  );
  return listed.length > 0 ? listed : ['similarity'];
}

function methodsIn(settings: readonly AnySetting[], axes: readonly Axis[]) {
  return Map.groupBy(settings, (setting) => axes.map((axis) => setting[axis]).join(' '));
}

/** The files that `leaderboard` would read, those that a config file names included. */
export async function leaderboardFiles(data: string[], config?: string): Promise<string[]> {
  const { entries, merged } = await withConfig<LeaderboardOptions, SetOptions>(
    data,
    { config },
    leaderboardSchemas(),
  );
  return filesIn(entries, merged);
}
