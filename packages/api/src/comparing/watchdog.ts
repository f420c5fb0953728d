// A thread that ends its process at the memory limit. A busy engine can't keep it from looking.
import { writeSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { OVER_MEMORY_LIMIT } from '@sparsecf/harness';

const LOOK_EVERY_MS = 20;

setInterval(() => {
  if (process.memoryUsage.rss() <= workerData) return;
  writeSync(2, `${OVER_MEMORY_LIMIT}\n`);
  process.kill(process.pid, 'SIGKILL');
}, LOOK_EVERY_MS);
parentPort?.postMessage('watching');
