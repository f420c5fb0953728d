import { dirname, resolve } from 'node:path';
import {
  type GridOptions,
  gridOptionsSchema,
  InputError,
  listOption,
  numberOption,
  type OneOrMany,
  parseOptions,
  wholeNumberOption,
} from '@sparsecf/core';
import { type DataOptions, dataOptionsSchema } from '@sparsecf/data';
import { type StudyOptions, studyOptionsSchema } from '@sparsecf/experiment';
import { MAX_REPEATS, parseDocument, readJson } from '@sparsecf/harness';
import { z } from 'zod';
import { engineOptionsSchema } from '../engines.ts';
import { type Hooks, refuseUnknownOptions } from '../plan.ts';
import { pathOf } from '../plugins/load.ts';
import { namesSyntheticSet } from '../sources.ts';

/** How to read and split one data set. Each contestant is another process, so `test` is a file. */
interface DatasetOptions extends Omit<DataOptions, 'test'>, StudyOptions {
  readonly test?: string;
}

/** A file, perhaps with options of its own. */
export type ComparedData = string | (DatasetOptions & { readonly file: string });

export interface CompareOptions extends DatasetOptions, GridOptions, Hooks {
  /** A JSON file with `data` and any of these options. Those given here win. */
  readonly config?: string;
  /** Default: `parallel`. */
  readonly engine?: OneOrMany<string>;
  readonly threads?: number;
  /** Paths or URLs of modules. */
  readonly plugin?: OneOrMany<string | URL>;
  /** Default: 5. */
  readonly repeats?: number;
  /** Seconds for one repeat. Default: 600. */
  readonly timeLimit?: number;
  /** Megabytes. Default: none. */
  readonly memoryLimit?: number;
}

const MAX_TIME_LIMIT = 1_000_000;

function schemas() {
  const fileError = 'expected a file, since each contestant reads it anew';
  const file = z.string(fileError).refine((path) => path !== '' && path !== '-', fileError);
  const dataset = {
    ...dataOptionsSchema.shape,
    ...studyOptionsSchema.shape,
    test: file.optional(),
  };
  const contest = z.object({
    engine: listOption(z.string('expected the names of engines')).default(['parallel']),
    threads: engineOptionsSchema.shape.threads,
    plugin: z
      .preprocess(
        (given) => [given].flat().map((one) => (one instanceof URL ? one.href : one)),
        z.array(file),
      )
      .default([]),
    repeats: wholeNumberOption(1, MAX_REPEATS).optional(),
    timeLimit: numberOption(
      `expected seconds, above 0 and up to ${MAX_TIME_LIMIT}`,
      (seconds) => seconds > 0 && seconds <= MAX_TIME_LIMIT,
    ).default(600),
    memoryLimit: numberOption('expected megabytes, above 0', (size) => size > 0).optional(),
  });
  const options = z.strictObject({ ...dataset, ...gridOptionsSchema.shape, ...contest.shape });
  const data = z.array(
    z.union(
      [file, z.strictObject({ file, ...dataset })],
      `${fileError}, or { file } with options for reading and splitting it`,
    ),
  );
  const config = options.extend({ $schema: z.string().optional(), data: data.optional() });
  return { contest, options, data, config };
}

/** The JSON Schema of a config file. The build publishes it as `dist/compare.schema.json`. */
export function configJsonSchema(): object {
  return z.toJSONSchema(schemas().config, { io: 'input', unrepresentable: 'any' });
}

/** A comparison's options, checked, with a config file merged in. */
export interface Experiment extends Pick<CompareOptions, 'threads' | 'repeats' | 'memoryLimit'> {
  readonly engine: readonly string[];
  readonly plugin: readonly string[];
  readonly timeLimit: number;
  readonly config?: string;
  /** `options` are those of `sweep`, less the engine's. */
  readonly datasets: readonly { name: string; path: string; options: DatasetOptions }[];
}

export async function experimentOf(
  given: OneOrMany<ComparedData>,
  { config: path, onNote, onProgress, signal, ...flags }: CompareOptions,
): Promise<Experiment> {
  const schema = schemas();
  refuseUnknownOptions(flags, ['config', ...Object.keys(schema.options.shape)]);
  parseOptions(schema.options, flags);
  const givenData = [given].flat();
  parseDocument(schema.data, givenData, 'the data');
  const { $schema, data = [], ...stored } = await readConfig(path, schema.config);

  // A path in a config file is relative to that file, and keeps its spelling as a name.
  const locate = (file: string) =>
    namesSyntheticSet(file) ? file : resolve(dirname(path ?? '.'), pathOf(file));
  const located = <Options extends CompareOptions>(options: Options): Options => ({
    ...options,
    ...(options.test && { test: locate(options.test) }),
    ...(options.plugin && { plugin: [options.plugin].flat().map((one) => locate(String(one))) }),
  });
  const defined = Object.fromEntries(Object.entries(flags).filter(([, one]) => one !== undefined));
  const isStored = givenData.length === 0;
  const datasets = (isStored ? data : givenData).map((entry) => {
    const { file, ...own } = typeof entry === 'string' ? { file: entry } : entry;
    const all = isStored
      ? { ...located(stored), ...located(own), ...defined }
      : { ...located(stored), ...defined, ...own };
    const { engine, threads, plugin, repeats, timeLimit, memoryLimit, ...options }: CompareOptions =
      all;
    return { name: file, path: isStored ? locate(file) : file, options };
  });

  if (datasets.length === 0)
    throw new InputError('give at least one data set, or a --config with data');
  const repeated = datasets.find(
    ({ name }, i) => datasets.findIndex((one) => one.name === name) < i,
  );
  if (repeated) throw new InputError(`the data set ${repeated.name} is given twice`);
  return {
    ...parseOptions(schema.contest, { ...located(stored), ...defined }),
    config: path,
    datasets,
  };
}

type Config = CompareOptions & { $schema?: string; data?: ComparedData[] };

/** The file as it is written, once it has passed: each contestant parses its options again. */
async function readConfig(path: string | undefined, schema: z.ZodType): Promise<Config> {
  if (path === undefined) return {};
  if (typeof path !== 'string') throw new InputError('--config takes one file');
  const document = await readJson(path);
  parseDocument(schema, document, path);
  return document as Config;
}

/** Every file that the experiment reads, so that no output replaces one. */
export function filesOf({ datasets, plugin, config }: Experiment): string[] {
  const data = datasets.flatMap(({ path, options }) => [path, options.test]);
  return [...data, ...plugin.map(pathOf), config].filter((path) => path !== undefined);
}
