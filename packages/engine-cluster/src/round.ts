import { EventEmitter, once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { InputError, type Shard, type ShardTally } from '@sparsecf/core';
import { Queue, QueueEvents } from 'bullmq';
import type { Attendance } from './attendance.ts';
import { renew, renewalTimer } from './lease.ts';
import { type Link, repliesOf } from './link.ts';
import { BEAT_MS, jobOf, keys, LEASE_MS, type Posting, tallyOf } from './protocol.ts';

/** One try at some shards, on one link and in a queue of its own. */
export interface Round {
  readonly id: string;
  readonly posting: Posting;
  readonly shards: readonly Shard[];
  readonly attendance: Attendance;
  readonly signal?: AbortSignal;
}

const JOB_OPTIONS = { attempts: 3, removeOnComplete: true, removeOnFail: true };
/** Shards queued beyond the next one due. It bounds the memory of Redis and of this process. */
const windowFor = (threads: number) => 256 + 32 * threads;
/** Shards queued in one request. */
const BATCH = 32;
/** Those that BullMQ makes for such jobs with no expiry. Its others time locks: leave them be. */
const QUEUE_KEYS = ['meta', 'id', 'wait', 'active', 'stalled', 'marker', 'events'];
/** The set of sweeps outlives them, so that a later worker can clear up after a killed one. */
const LISTING_MS = 600_000;

/**
 * Yields the shards' tallies in order. A job's id is its shard's number and each number is taken
 * once, so a shard that two workers have scored still counts once.
 */
export async function* runRound(link: Link, round: Round): AsyncIterable<ShardTally> {
  const { id, posting, shards, attendance } = round;
  const { redis, options } = link;
  const over = new AbortController();
  const fail = (error: unknown) => over.abort(error);
  const signal = AbortSignal.any([over.signal, ...(round.signal ? [round.signal] : [])]);

  // Results come as events. BullMQ must not trim them, so `beat` drops those that have been read.
  const streams = { events: { maxLen: 2 ** 31 } };
  const queue = new Queue(id, { ...options, streams }).on('error', fail);
  const events = new QueueEvents(id, { ...options, lastEventId: '0' }).on('error', fail);
  const results = new Map<number, string>();
  const arrivals = new EventEmitter();
  let [due, queued, lastRead] = [0, 0, '0'];
  events.on('ioredis:close', () => fail(new Error('the connection closed')));
  events.on('completed', ({ jobId, returnvalue }, eventId) => {
    lastRead = eventId;
    if (numberOf(jobId) >= due) results.set(numberOf(jobId), returnvalue);
    arrivals.emit('result');
  });
  events.on('failed', ({ jobId, failedReason }) => {
    const { fold, basis, from, to } = shards[numberOf(jobId)];
    const shard = `${basis}s ${from + 1} to ${to} in fold ${fold + 1}`;
    fail(new InputError(`the shard of ${shard} keeps failing: ${failedReason}`));
  });

  async function fillWindow(): Promise<void> {
    while (queued < shards.length && queued + BATCH <= due + windowFor(attendance.threads())) {
      const jobs = shards.slice(queued, queued + BATCH).map((shard, i) => ({
        name: 'shard',
        data: jobOf(shard),
        opts: { ...JOB_OPTIONS, jobId: jobIdOf(queued + i) },
      }));
      queued += jobs.length;
      await queue.addBulk(jobs);
      await renew(link, jobKeys(queued - jobs.length, queued));
    }
  }
  const jobKeys = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, i) => queue.toKey(jobIdOf(from + i)));

  const isRenewalDue = renewalTimer();
  let dueWhenIdle = -1;
  async function beat(): Promise<void> {
    const [isPosted, answers] = await repliesOf(
      redis
        .multi()
        .pexpire(keys.posting(id), LEASE_MS)
        .hgetall(keys.answers(id))
        .del(keys.answers(id))
        .pexpire(keys.sweeps, LISTING_MS)
        .xtrim(queue.keys.events, 'MINID', lastRead),
    );
    if (!isPosted) throw new Error('the sweep has gone from it');
    attendance.record(answers as Record<string, string>);
    await renew(link, QUEUE_KEYS.map(queue.toKey));
    if (!isRenewalDue()) return;
    await renew(link, [...posting.study.hashes.map(keys.piece), ...jobKeys(due, queued)]);
    // A Redis that is short of memory may evict jobs, and nothing would ever be heard of them.
    const isIdle = (await queue.getJobCountByTypes('waiting', 'active')) === 0 && !results.has(due);
    if (isIdle && dueWhenIdle === due) throw new Error('jobs have gone from it');
    dueWhenIdle = isIdle ? due : -1;
  }
  async function keepAlive(): Promise<void> {
    for (;;) await beat().then(() => setTimeout(BEAT_MS, undefined, { signal }));
  }

  let beating: Promise<void> | undefined;
  try {
    await repliesOf(
      redis
        .multi()
        .set(keys.posting(id), JSON.stringify(posting), 'PX', LEASE_MS)
        .sadd(keys.sweeps, id),
    );
    beating = keepAlive().catch(fail);
    for (; due < shards.length; due++) {
      await fillWindow();
      while (!results.has(due) && !signal.aborted) {
        await once(arrivals, 'result', { signal }).catch(() => {});
      }
      // Results in hand are still handed on, so that a checkpoint keeps them.
      const result = results.get(due);
      if (result === undefined) throw signal.reason;
      results.delete(due);
      yield tallyOf(result);
    }
  } finally {
    over.abort();
    await beating;
    await Promise.allSettled([events.close(), queue.close()]);
  }
}

// BullMQ refuses an id that is a bare number.
const jobIdOf = (shard: number) => `shard-${shard}`;
const numberOf = (jobId: string) => Number(jobId.slice('shard-'.length));
