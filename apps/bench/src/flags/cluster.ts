import { valueFlags } from './flag.ts';

export const clusterFlags = valueFlags('Running', {
  redis: 'Send the shards to the workers on this redis:// or rediss:// URL',
  wait: 'Seconds to go without a worker or Redis before giving up (default: 30)',
});
