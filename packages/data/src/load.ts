import { type Dataset, InputError, parseOptions } from '@sparsecf/core';
import {
  type DataOptions,
  dataOptionsSchema,
  type LoadHooks,
  type ParsedOptions,
  type RatingSource,
  sourceSchema,
} from './options.ts';
import { filterTraining, type Rows } from './preparing/filter.ts';
import { mergeTest } from './preparing/merge.ts';
import { rescale, scaleOf } from './preparing/scale.ts';
import { summarize } from './preparing/summary.ts';
import { type ReadSource, readSource } from './reading/read.ts';
import { counted } from './wording.ts';

/** Ratings after the first two steps of preparation, still on the scale that they came in. */
export interface Filtered {
  readonly rows: Rows;
  readonly training: ReadSource;
  readonly options: ParsedOptions;
}

export async function readAndFilter(
  source: RatingSource,
  dataOptions: DataOptions,
  hooks: LoadHooks,
): Promise<Filtered> {
  const options = parseOptions(dataOptionsSchema, dataOptions);
  const { error } = sourceSchema.safeParse(source);
  if (error) throw new InputError(`the ratings: ${error.issues[0].message}`);
  if (source === '-' && options.test === '-') {
    throw new InputError('--test -: standard input is already the training data');
  }

  const training = await readSource(source, options, hooks);
  const test = options.test && (await readSource(options.test, options, hooks));
  const all = test ? mergeTest(training, test) : { table: training.table };

  const rows = filterTraining(all, options);
  const dropped = all.table.values.length - rows.table.values.length;
  if (dropped > 0) hooks.onNote?.(`${training.name}: filtered out ${counted(dropped, 'rating')}`);
  return { rows, training, options };
}

/** Finds the scale and rescales, in place. */
export function toDataset({ rows, training, options }: Filtered): Dataset {
  const scale = options.scale ?? scaleOf(rows.table.values);
  if (options.rescale) rescale(rows.table.values, scale, options.rescale);
  return { ...rows, summary: summarize(rows, training, options.rescale ?? scale) };
}

/** Reads ratings and prepares them: remove repeats, filter, find the scale, rescale. */
export async function loadDataset(
  source: RatingSource,
  options: DataOptions = {},
  hooks: LoadHooks = {},
): Promise<Dataset> {
  return toDataset(await readAndFilter(source, options, hooks));
}
