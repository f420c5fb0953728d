import { EventEmitter, once } from 'node:events';
import { InputError, type Shard, type ShardTally } from '@sparsecf/core';
import { Queue, QueueEvents } from 'bullmq';
import { keepPosted, type Posted } from './heartbeat.ts';
import { dataOf, describeJob, groupIntoJobs, type JobResult, talliesOf } from './jobs.ts';
import { renew } from './lease.ts';
import type { Link } from './link.ts';

/** One try at some shards, on one link and in a queue of its own. */
export interface Round extends Pick<Posted, 'posting' | 'attendance'> {
  readonly id: string;
  readonly shards: readonly Shard[];
  readonly signal?: AbortSignal;
}

const JOB_OPTIONS = { attempts: 3, removeOnComplete: true, removeOnFail: true };
/** Jobs queued beyond the next one due. It bounds the memory of Redis and of this process. */
const windowFor = (threads: number) => 128 + 16 * threads;
/** Jobs queued in one request. */
const BATCH = 16;

// BullMQ refuses an id that is a bare number.
const idOf = (number: number) => `job-${number}`;
const numberOf = (id: string) => Number(id.slice('job-'.length));

/**
 * Yields the shards' tallies in order. Jobs are numbered and each number's result is taken once, so
 * a shard that two workers have scored still counts once.
 */
export async function* runRound(link: Link, round: Round): AsyncIterable<ShardTally> {
  const { id, posting, attendance } = round;
  const jobs = groupIntoJobs(round.shards);
  const over = new AbortController();
  const fail = (error: unknown) => over.abort(error);
  const signal = AbortSignal.any([over.signal, ...(round.signal ? [round.signal] : [])]);

  // Results come as events. BullMQ must not trim them: the heartbeat drops those that were read.
  const streams = { events: { maxLen: 2 ** 31 } };
  const queue = new Queue(id, { ...link.options, streams }).on('error', fail);
  const events = new QueueEvents(id, { ...link.options, lastEventId: '0' }).on('error', fail);
  const results = new Map<number, JobResult>();
  const arrivals = new EventEmitter();
  let [due, queued, lastRead] = [0, 0, '0'];
  events.on('ioredis:close', () => fail(new Error('the connection closed')));
  events.on('completed', ({ jobId, returnvalue }, eventId) => {
    lastRead = eventId;
    if (numberOf(jobId) >= due) results.set(numberOf(jobId), returnvalue as unknown as JobResult);
    arrivals.emit('result');
  });
  events.on('failed', ({ jobId, failedReason }) => {
    const where = describeJob(jobs[numberOf(jobId)]);
    fail(new InputError(`a shard of ${where} keeps failing: ${failedReason}`));
  });

  const keysFrom = (from: number) =>
    Array.from({ length: queued - from }, (_, i) => queue.toKey(idOf(from + i)));

  async function fillWindow(): Promise<void> {
    while (queued < jobs.length && queued + BATCH <= due + windowFor(attendance.threads())) {
      const from = queued;
      const batch = jobs.slice(from, from + BATCH).map((job, i) => ({
        name: 'shards',
        data: dataOf(job),
        opts: { ...JOB_OPTIONS, jobId: idOf(from + i) },
      }));
      await queue.addBulk(batch);
      queued += batch.length;
      await renew(link, keysFrom(from));
    }
  }

  const posted = {
    queue,
    posting,
    attendance,
    lastRead: () => lastRead,
    unfinished: () => keysFrom(due).filter((_, i) => !results.has(due + i)),
  };
  const beating = keepPosted(link, posted, signal).catch(fail);
  try {
    for (; due < jobs.length; due++) {
      await fillWindow();
      while (!results.has(due) && !signal.aborted) {
        await once(arrivals, 'result', { signal }).catch(() => {});
      }
      // After a failure, results in hand are still handed on, so that a checkpoint keeps them.
      const result = results.get(due);
      if (!result) throw signal.reason;
      yield* talliesOf(result);
      results.delete(due);
    }
  } finally {
    over.abort();
    await beating;
    await Promise.allSettled([events.close(), queue.close()]);
  }
}
