// The entry of every worker thread.
import { workerData } from 'node:worker_threads';
import { type WorkerTasks, workerTasks } from '@sparsecf/engine-parallel';
import { loadPlugins } from './plugins/load.ts';

// The pool keeps its own data in the first place.
const [, data] = workerData;
const { registry } = await loadPlugins(data.plugins);
const tasks = workerTasks(data, registry);

export const prepareFold: WorkerTasks['prepareFold'] = tasks.prepareFold;
export const tallyShard: WorkerTasks['tallyShard'] = tasks.tallyShard;
