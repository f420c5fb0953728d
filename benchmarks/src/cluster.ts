// Two one-thread workers beside the local engine on two threads, and the costs that limit a larger
// cluster. It needs redis-server and redis-cli. Arguments: the rounds, and a pattern for the rows.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import type * as Library from '@sparsecf/api';
import { median } from 'simple-statistics';
import { library } from './library.ts';
import { printHeader, printRow, root } from './process.ts';
import { syntheticFile } from './sets.ts';

const { sweep } = library;
const [rounds = '3', pattern = ''] = process.argv.slice(2);
const path = syntheticFile('amazon-toys');

const WORKLOADS = {
  '136 settings': {},
  'one setting': { similarity: 'sigmoid-cosine', formula: 'mean-centered', k: 1500 },
  'hardly any users': { sample: 0.0001, detail: false },
};

/** Starts a program and waits until it says `ready`. `said` is all its output so far. */
async function start(program: string, args: string[], ready: string) {
  const child = spawn(program, args);
  const started = { child, said: '' };
  await new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', () => reject(new Error(started.said)));
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        started.said += text;
        if (started.said.includes(ready)) resolve(undefined);
      });
    }
  });
  return started;
}

/** Also gives this process's CPU time from the first shard to the last. */
async function timedSweep(options: Parameters<typeof sweep>[1]) {
  const cpuAtShard: number[] = [];
  function onProgress({ stage }: Library.Progress): void {
    const { user, system } = process.cpuUsage();
    if (stage === 'evaluating') cpuAtShard.push((user + system) / 1e6);
  }
  const { seconds, results } = await sweep(path, { ...options, onProgress });
  const shards = cpuAtShard.length;
  return {
    results,
    shards,
    seconds: seconds.evaluating,
    cpu: cpuAtShard[shards - 1] - cpuAtShard[0],
  };
}

/** A new Redis and new workers each time, so that sending the ratings is always paid for. */
async function onCluster(options: object) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const port = String((probe.address() as AddressInfo).port);
  await once(probe.close(), 'close');
  const redis = `redis://127.0.0.1:${port}`;
  const children: ChildProcess[] = [];
  try {
    const flags = ['--bind', '127.0.0.1', '--port', port, '--save', ''];
    children.push((await start('redis-server', flags, 'Ready to accept')).child);
    const command = [`${root}dist/cli.js`, 'worker', '--redis', redis, '--threads', '1'];
    const workers = await Promise.all([1, 2].map(() => start(process.execPath, command, 'ready')));
    children.push(...workers.map(({ child }) => child));

    const run = await timedSweep({ ...options, redis });
    const info = execFileSync('redis-cli', ['-p', port, 'info'], { encoding: 'utf8' });
    const figure = (name: string) => Number(info.match(`\n${name}:(.*)`)?.[1]);
    const [, megabytes, fetchSeconds] = workers[0].said.match(/(\S+) MB fetched in (\S+)/) ?? [];
    return {
      ...run,
      sent: `${megabytes} MB in ${fetchSeconds} s`,
      redisCpu: figure('used_cpu_user') + figure('used_cpu_sys'),
      shardBytes: figure('total_net_output_bytes') - workers.length * 1e6 * Number(megabytes),
    };
  } finally {
    for (const child of children) child.kill('SIGKILL');
  }
}

printHeader(
  'Toys shape (synthetic), computing',
  ...['Local', 'Cluster', 'Ratio', 'Shards', "Sweep's CPU a shard", "Redis's CPU a shard"],
  ...['Out of Redis a shard', 'Ratings to a worker'],
);
for (const [name, options] of Object.entries(WORKLOADS)) {
  if (!name.match(pattern)) continue;
  const pairs = [];
  for (let round = 0; round < Number(rounds); round++) {
    const local = await timedSweep({ ...options, threads: 2 });
    const cluster = await onCluster(options);
    if (!isDeepStrictEqual(local.results, cluster.results)) throw new Error('the results differ');
    pairs.push({ local, cluster });
  }
  const [local, cluster] = [pairs.map((pair) => pair.local), pairs.map((pair) => pair.cluster)];
  const [alone, spread] = [local, cluster].map((runs) => median(runs.map((run) => run.seconds)));
  const [{ shards, sent }] = cluster;
  const perShard = (cost: 'cpu' | 'redisCpu' | 'shardBytes') =>
    median(cluster.map((run) => run[cost])) / shards;
  printRow(
    name,
    ...[alone, spread].map((seconds) => `${seconds.toFixed(1)} s`),
    (spread / alone).toFixed(2),
    String(shards),
    ...[perShard('cpu'), perShard('redisCpu')].map((seconds) => `${(1e3 * seconds).toFixed(2)} ms`),
    `${(perShard('shardBytes') / 1e3).toFixed(0)} kB`,
    sent,
  );
}
