// Many users' lists, made on threads from a model's bytes.
import { startPool } from '@sparsecf/engine-parallel';
import { loadPlugins } from '@sparsecf/plugins';
import type { ListOptions, Model, Recommendation } from '@sparsecf/serve';
import { inSharedMemory } from '@sparsecf/sparse';
import { type EngineOptions, pluginsOf } from '../engines.ts';
import { modelThreads } from './fit.ts';

/** Options that can be sent to a thread. */
export interface PlainListOptions extends Pick<ListOptions, 'top' | 'repeats' | 'reasons'> {
  readonly allow?: readonly string[];
  readonly deny?: readonly string[];
}

export interface ListsTask {
  readonly bytes: Uint8Array;
  readonly plugins: readonly string[] | undefined;
  readonly users: readonly string[];
  readonly options: PlainListOptions;
}

/** Fewer lists are made before threads would have started. */
const THREADS_FROM = 2000;
/** A batch has about this many listed items. */
const BATCH_ITEMS = 5000;

/** The lists of these users, in their order, a batch at a time. */
export async function* listsOf(
  model: Model,
  users: readonly string[],
  options: PlainListOptions,
  running: Pick<EngineOptions, 'threads' | 'plugin'> & { signal?: AbortSignal },
): AsyncGenerator<Recommendation[]> {
  const threads = modelThreads(running);
  const size = Math.ceil(BATCH_ITEMS / (options.top ?? 10));
  const batchAt = (from: number) => users.slice(from, from + size);
  const { registry, suitsThreads } = await loadPlugins(pluginsOf(running));
  if (users.length < THREADS_FROM || !suitsThreads) {
    for (let from = 0; from < users.length; from += size) {
      yield batchAt(from).map((user) => model.recommend(user, options));
    }
    return;
  }

  const task = { bytes: inSharedMemory(model.toBytes()), plugins: registry.plugins, options };
  const pool = await startPool(threads);
  const pending: Promise<Recommendation[]>[] = [];
  try {
    for (let from = 0; from < users.length || pending.length > 0;) {
      // The threads stay a little ahead of a slow reader, and no further.
      for (; from < users.length && pending.length < 3 * pool.count; from += size) {
        pending.push(pool.run('recommend', { ...task, users: batchAt(from) }));
        pending.at(-1)?.catch(() => {});
      }
      running.signal?.throwIfAborted();
      yield await (pending.shift() as Promise<Recommendation[]>);
    }
  } finally {
    pool.close();
  }
}
