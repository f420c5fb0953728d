export { createParallelEngine } from './engine.ts';
export type { FastPaths } from './fast-paths.ts';
export { type WorkerTasks, workerTasks } from './worker.ts';
