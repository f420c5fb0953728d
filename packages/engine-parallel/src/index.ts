export { createParallelEngine } from './engine.ts';
export type { FastPaths } from './fast-paths.ts';
export { startPool, type Threads } from './pool.ts';
export { openSearch, type Search } from './search.ts';
export { type Opening, receive, type WorkerTasks, workerTasks } from './worker.ts';
