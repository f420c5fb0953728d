export { bindFor } from './compiling.ts';
export { createParallelEngine, type ParallelEngine } from './engine.ts';
export type { FastPaths } from './fast-paths.ts';
export type { WorkerTasks } from './threads/pass.ts';
export { type Pool, startPool, type Threads } from './threads/pool.ts';
export { type Opening, receive, workerTasks } from './threads/worker.ts';
