// The entry of every worker thread.
import { workerData } from 'node:worker_threads';
import { type WorkerTasks, workerTasks } from '@sparsecf/engine-parallel';
import { builtIns } from './registry.ts';

// The pool keeps its own data in the first place.
const tasks = workerTasks(workerData[1], builtIns);

export const prepareFold: WorkerTasks['prepareFold'] = tasks.prepareFold;
export const tallyShard: WorkerTasks['tallyShard'] = tasks.tallyShard;
