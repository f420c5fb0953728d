export interface Threads {
  /** A module that exports the tasks. */
  readonly entry: URL;
  readonly count: number;
}

export type Pool = Awaited<ReturnType<typeof startPool>>;

/** Threads that run the entry's exports by name. After one failure, every task fails. */
export async function startPool({ entry, count }: Threads) {
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: entry.href,
    minThreads: count,
    maxThreads: count,
    // A thread inherits Node's flags, and with this one it would refuse to load a file.
    execArgv: process.execArgv.some((flag) => flag.startsWith('--input-type')) ? [] : undefined,
    // The kernels make little garbage, so a larger young generation would only take memory.
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  });

  // A thread that threw may have left its scratch memory dirty, so no later answer is trusted.
  const waiting = new Set<(error: Error) => void>();
  let failure: Error | undefined;
  function fail(error: Error): void {
    failure ??= error;
    for (const reject of waiting) reject(failure);
  }
  pool.on('error', fail);
  // The pool reports a thread that throws, but would wait for ever on one that exits.
  for (const thread of pool.threads) {
    thread.on('exit', (code) => fail(new Error(`a worker thread exited with status ${code}`)));
  }

  return {
    count,
    /** Whether no task is under way, and none has failed. */
    isIdle: () => waiting.size === 0 && !failure,
    run: <Result>(name: string, task: object) =>
      new Promise<Result>((resolve, reject) => {
        if (failure) return reject(failure);
        waiting.add(reject);
        pool.run(task, { name }).then((result) => {
          waiting.delete(reject);
          resolve(result);
        }, fail);
      }),
    // Not awaited, since it never settles if a thread has already exited.
    close: () => void pool.destroy().catch(() => {}),
  };
}
