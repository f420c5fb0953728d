import { availableParallelism } from 'node:os';
import {
  type Engine,
  InputError,
  type OneOrMany,
  parseOptions,
  type SimpleEngine,
  wholeNumberOption,
} from '@sparsecf/core';
import { naiveEngine } from '@sparsecf/engine-naive';
import {
  createParallelEngine,
  type FastPaths,
  type ParallelEngine,
} from '@sparsecf/engine-parallel';
import {
  type Extended,
  guardedEngine,
  isEngine,
  isExtension,
  type Plugin,
} from '@sparsecf/plugins';
import * as z from 'zod';

export interface EngineOptions {
  /** `parallel` (the default), `naive`, the name of a plug-in's engine, or an engine itself. */
  readonly engine?: string | Engine | SimpleEngine;
  /** The parallel engine's most. Default: one for each core, within a CPU quota. Results never depend on it. */
  readonly threads?: number;
  /** Adds similarities, selectors, formulas or engines. */
  readonly plugin?: OneOrMany<Plugin>;
}

const isPlugin = (given: unknown) =>
  (typeof given === 'string' && given !== '') || given instanceof URL || isExtension(given);

export const engineOptionsSchema = z.object({
  engine: z
    .union([z.string(), z.custom<Engine | SimpleEngine>(isEngine)], 'expected one engine')
    .default('parallel'),
  threads: wholeNumberOption(1, 256).optional(),
  plugin: z
    .preprocess(
      (given) => [given].flat(),
      z.array(
        z.custom<Plugin>(isPlugin, 'expected a module, similarity, selector, formula or engine'),
      ),
    )
    .default([]),
});

export interface ParallelEngineOptions {
  readonly threads?: number;
  readonly fastPaths?: Partial<FastPaths>;
}

/** The build puts the threads' entry beside this code. */
export const threadEntry = () => new URL('./worker.js', import.meta.url);

/** The fast engine, on worker threads whenever a sweep is large enough to repay starting them. */
export function parallelEngine(options: ParallelEngineOptions = {}): Engine {
  const entry = threadEntry();
  const threads = { entry, count: threadCountOf(options) };
  return createParallelEngine({ threads, fastPaths: options.fastPaths });
}

/** Ratings that take this long to read will need threads, which can start on the idle cores. */
const LONG_READING_MS = 150;

/** If `engine` is the parallel one and reading goes on for long, starts its threads meanwhile. */
export function threadsWhileReading(engine: Engine | undefined) {
  let endUnused: (() => void) | undefined;
  const timer = setTimeout(() => {
    endUnused = (engine as Partial<ParallelEngine> | undefined)?.startEarly?.();
  }, LONG_READING_MS);
  return {
    hasRead: () => clearTimeout(timer),
    [Symbol.dispose]() {
      clearTimeout(timer);
      endUnused?.();
    },
  };
}

export function threadCountOf({ threads }: Pick<EngineOptions, 'threads'>): number {
  // Node's count follows a container's CPU quota.
  return parseOptions(engineOptionsSchema, { threads }).threads ?? availableParallelism();
}

export function pluginsOf({ plugin }: Pick<EngineOptions, 'plugin'>): Plugin[] {
  return parseOptions(engineOptionsSchema, { plugin }).plugin;
}

export function engineOf(
  options: EngineOptions,
  { registry, added, suitsThreads }: Extended,
): Engine {
  const { engine, threads } = parseOptions(engineOptionsSchema, options);
  if (typeof engine !== 'string') return guardedEngine(engine, registry);
  const fastPaths = suitsThreads ? {} : { threadsFrom: Infinity };
  const known = [naiveEngine, parallelEngine({ threads, fastPaths }), ...added.engines];
  const [found, namesake] = known.filter(({ name }) => name === engine);
  if (namesake) throw new InputError(`a plug-in's engine has the name ${engine}, which is taken`);
  if (found) return found;
  const names = known.map(({ name }) => name).join(', ');
  throw new InputError(`--engine ${JSON.stringify(engine)}: choose from ${names}`);
}
