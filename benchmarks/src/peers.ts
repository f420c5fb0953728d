// sparsecf beside whichever peers are installed: whole processes, in turns, on two threads.
// PYTHON names the interpreter that has the peers. An argument keeps the workloads that match it.
import { spawnSync } from 'node:child_process';
import {
  type Command,
  describeTime,
  inTurns,
  megabytesOf,
  oneSetting,
  printHeader,
  printRow,
  root,
  secondsOf,
  sparsecf,
} from './process.ts';
import { type Workload, workloads } from './workloads.ts';

const THREADS = ['--threads', '2'];
const python = process.env.PYTHON ?? 'python3';

const peers = ['similaripy', 'sparse_dot_topn', 'surprise'].filter((peer) => {
  const isInstalled = spawnSync(python, ['-c', `import pyarrow, scipy, ${peer}`]).status === 0;
  if (!isInstalled) console.log(`Missing: ${python} can't import ${peer} with pyarrow and scipy.`);
  return isInstalled;
});

function contest({ name, k, flags = [], variants, suitsSurprise, isLong }: Workload, path: string) {
  const ours = Object.entries({
    [`${name}, K = ${k}`]: oneSetting(k),
    ...Object.fromEntries(Object.entries(variants ?? {}).map(([key, one]) => [`… ${key}`, one])),
  });
  const rivals = peers.filter((peer) => peer !== 'surprise' || suitsSurprise);
  const shared = [path, ...flags, ...THREADS];
  const driverOf = (peer: string): Command => [
    python,
    `${root}benchmarks/peers/run_${peer}.py`,
    ...shared,
    `--k=${k}`,
  ];
  const runs = inTurns(
    [
      ...rivals.map(driverOf),
      ...ours.map(([, own]) => sparsecf('sweep', ...shared, ...own, '--json')),
    ],
    isLong ? 1 : 3,
  );

  const theirs = runs.slice(0, rivals.length);
  const fastest = Math.min(...theirs.map(secondsOf));
  const leanest = Math.min(...theirs.map(megabytesOf));
  const timeOf = (peer: string) =>
    rivals.includes(peer) ? `${secondsOf(theirs[rivals.indexOf(peer)]).toFixed(2)} s` : '';
  for (const [i, [label]] of ours.entries()) {
    const own = runs[rivals.length + i];
    printRow(
      label,
      describeTime(own),
      ...peers.map((peer) => (i === 0 ? timeOf(peer) : '')),
      rivals.length ? `${(fastest / secondsOf(own)).toFixed(1)} ×` : '',
      `${megabytesOf(own).toFixed(0)} MB`,
      rivals.length ? (megabytesOf(own) / leanest).toFixed(2) : '',
    );
  }
}

printHeader('Work', 'sparsecf', ...peers, 'Speed ratio', 'Peak memory', 'Memory ratio');
for (const workload of workloads.filter(({ name }) =>
  RegExp(process.argv[2] ?? '', 'i').test(name),
)) {
  const path = workload.path();
  if (path) contest(workload, path);
  else printRow(workload.name, 'not in SPARSECF_DATA');
}
