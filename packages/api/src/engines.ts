import { availableParallelism } from 'node:os';
import { choiceOption, type Engine, parseOptions, wholeNumberOption } from '@sparsecf/core';
import { naiveEngine } from '@sparsecf/engine-naive';
import { createParallelEngine, type FastPaths } from '@sparsecf/engine-parallel';
import { z } from 'zod';

export interface EngineOptions {
  /** Default: `parallel`. */
  readonly engine?: 'naive' | 'parallel' | Engine;
  /** For the parallel engine. Default: one for each core. Results never depend on it. */
  readonly threads?: number;
}

export const engineOptionsSchema = z.object({
  engine: z
    .union([choiceOption(['naive', 'parallel']), z.custom<Engine>((given) => Object(given).open)], {
      error: 'choose from naive, parallel',
    })
    .default('parallel'),
  threads: wholeNumberOption(1, 256).optional(),
});

export interface ParallelEngineOptions {
  readonly threads?: number;
  readonly fastPaths?: Partial<FastPaths>;
}

/** The fast engine, on worker threads whenever a sweep is large enough to repay starting them. */
export function parallelEngine(options: ParallelEngineOptions = {}): Engine {
  // The build puts the worker's entry beside this code.
  const entry = new URL('./worker.js', import.meta.url);
  const count = options.threads ?? availableParallelism();
  return createParallelEngine({ threads: { entry, count }, fastPaths: options.fastPaths });
}

export function engineOf(options: EngineOptions): Engine {
  const { engine, threads } = parseOptions(engineOptionsSchema, options);
  if (engine === 'parallel') return parallelEngine({ threads });
  return engine === 'naive' ? naiveEngine : engine;
}
