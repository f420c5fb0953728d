import { type Dataset, InputError, parseOptions } from '@sparsecf/core';
import {
  type DataOptions,
  dataOptionsSchema,
  type LoadHooks,
  type RatingSource,
  sourceSchema,
} from './options.ts';
import { filterTraining } from './preparing/filter.ts';
import { mergeTest } from './preparing/merge.ts';
import { rescaled, scaleOf } from './preparing/scale.ts';
import { summarize } from './preparing/summary.ts';
import { type Reading, readSource } from './reading/read.ts';
import { counted } from './wording.ts';

export interface LoadedDataset extends Dataset {
  /** How the source was read; with a test file, the training file. */
  readonly reading: Reading;
  /** The table's ratings before any rescaling. */
  readonly givenValues: Float64Array;
}

/** Reads ratings and prepares them: remove repeats, filter, find the scale, rescale. */
export async function loadDataset(
  source: RatingSource,
  dataOptions: DataOptions = {},
  hooks: LoadHooks = {},
): Promise<LoadedDataset> {
  const options = parseOptions(dataOptionsSchema, dataOptions);
  const { error } = sourceSchema.safeParse(source);
  if (error) throw new InputError(`the ratings: ${error.issues[0].message}`);
  if (source === '-' && options.test === '-') {
    throw new InputError('--test -: standard input is already the training data');
  }

  const training = await readSource(source, options, hooks);
  const test = options.test && (await readSource(options.test, options, hooks));
  const all = test ? mergeTest(training, test) : { table: training.table };

  const filtered = filterTraining(all, options);
  const givenValues = filtered.table.values;
  const dropped = all.table.values.length - givenValues.length;
  if (dropped > 0) hooks.onNote?.(`${training.name}: filtered out ${counted(dropped, 'rating')}`);

  const scale = options.scale ?? scaleOf(givenValues);
  const values = options.rescale ? rescaled(givenValues, scale, options.rescale) : givenValues;
  const rows = { ...filtered, table: { ...filtered.table, values } };
  const summary = summarize(rows, training, options.rescale ?? scale);
  return { ...rows, summary, reading: training.reading, givenValues };
}
