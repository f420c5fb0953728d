/** On Ctrl-C, lets the work remove its temporary files before the signal ends this process. */
export async function withCleanUp<Result>(work: (signal: AbortSignal) => Promise<Result>) {
  const stop = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => stop.abort(name));
  try {
    return await work(stop.signal);
  } finally {
    if (stop.signal.aborted) process.kill(process.pid, stop.signal.reason);
  }
}
