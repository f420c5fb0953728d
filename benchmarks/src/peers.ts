// sparsecf beside whichever peers are installed: whole processes, in turns, on two threads.
// An argument keeps the workloads that match it.
import {
  type Command,
  describeTime,
  inTurns,
  megabytesOf,
  oneSetting,
  printHeader,
  printRow,
  secondsOf,
  sparsecf,
} from './process.ts';
import { driverPath, isInstalled, python } from './python.ts';
import { type Workload, workloads } from './workloads.ts';

const THREADS = ['--threads', '2'];
const peers = ['similaripy', 'sparse_dot_topn', 'surprise'].filter(isInstalled);

function contest({ name, k, flags = [], variants, suitsSurprise, isLong }: Workload, path: string) {
  const ours = Object.entries({
    [`${name}, K = ${k}`]: oneSetting(k),
    ...Object.fromEntries(Object.entries(variants ?? {}).map(([key, one]) => [`… ${key}`, one])),
  });
  const rivals = peers.filter((peer) => peer !== 'surprise' || suitsSurprise);
  const shared = [path, ...flags, ...THREADS];
  const driverOf = (peer: string): Command => [
    python,
    driverPath(`run_${peer}`),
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
