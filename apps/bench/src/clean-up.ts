/** Fires on Ctrl-C or a request to end. The same signal a second time ends the process at once. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => stop.abort(name));
  return stop.signal;
}

/** On Ctrl-C, lets the work remove what it has left lying before the signal ends this process. */
export async function withCleanUp<Result>(work: (signal: AbortSignal) => Promise<Result>) {
  const signal = stopSignal();
  try {
    return await work(signal);
  } finally {
    if (signal.aborted) process.kill(process.pid, signal.reason);
  }
}
