export { createParallelEngine } from './engine.ts';
export type { FastPaths } from './fast-paths.ts';
export { type WorkerData, workerTasks } from './worker.ts';
