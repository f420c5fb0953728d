import { setImmediate } from 'node:timers/promises';
import { startPool, type Threads } from '@sparsecf/engine-parallel';
import { type FitTasks, fitTasks } from './tasks.ts';

export interface Runner {
  run<Name extends keyof FitTasks>(
    name: Name,
    task: Parameters<FitTasks[Name]>[0],
  ): Promise<Awaited<ReturnType<FitTasks[Name]>>>;
  close(): void;
}

/** Below this many ratings, no task holds up the caller for as long as starting a thread takes. */
const THREADS_FROM = 3000;

export async function runnerFor(ratingCount: number, threads: Threads): Promise<Runner> {
  if (ratingCount >= THREADS_FROM) return startPool(threads);
  const run = (name: keyof FitTasks, task: never) =>
    setImmediate().then((): unknown => fitTasks[name](task));
  return { run: run as Runner['run'], close() {} };
}
