export { addressOf } from './address.ts';
export { connectCluster } from './coordinator.ts';
export type { Code } from './protocol.ts';
export { serveSweeps } from './worker.ts';
