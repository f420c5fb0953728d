import { Queue } from 'bullmq';
import { type Link, repliesOf } from './link.ts';
import { keys, LEASE_MS } from './protocol.ts';

// Every key expires unless its sweep renews it, so even a killed sweep leaves nothing for long.

export async function renew({ redis }: Link, names: Iterable<string>): Promise<void> {
  await repliesOf(redis.pipeline([...names].map((name) => ['pexpire', name, LEASE_MS])));
}

/** Tells at most once in a fraction of the lease that it is time to renew. */
export function renewalTimer(): () => boolean {
  let latest = performance.now();
  return () => {
    const isDue = performance.now() - latest > LEASE_MS / 6;
    if (isDue) latest = performance.now();
    return isDue;
  };
}

/** Removes a sweep's keys at once. Its ratings are left to expire: another sweep may share them. */
export async function removeSweep({ redis, options }: Link, id: string): Promise<void> {
  await redis.del(keys.posting(id), keys.answers(id));
  const queue = new Queue(id, { ...options, skipMetasUpdate: true }).on('error', () => {});
  // It is refused if another process has just done the same.
  await queue.obliterate({ force: true }).catch(() => {});
  await queue.close();
  await redis.srem(keys.sweeps, id);
}
