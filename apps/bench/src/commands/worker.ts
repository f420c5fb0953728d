import { printable, type WorkerOptions, worker } from '@sparsecf/api';
import type { CommandModule } from 'yargs';
import { stopSignal } from '../clean-up.ts';
import { examples } from '../examples.ts';
import { valueFlags } from '../flags/flag.ts';

const workerFlags = valueFlags('Running', {
  redis: 'The redis:// or rediss:// URL that the sweeps are given',
  threads: 'For each sweep (default: one for each core)',
  plugin: "This machine's copy of a sweep's plug-in; may be repeated",
});

export const workerCommand: CommandModule = {
  command: 'worker',
  describe: 'Take shards of the sweeps started with --redis, until Ctrl-C',
  builder: (yargs) =>
    yargs
      .options(workerFlags)
      .demandOption('redis')
      .example(
        examples({
          'worker --redis redis://queue-host': 'On each machine',
          'sweep ratings.csv --redis redis://queue-host': 'Then on one',
        }),
      ),
  handler: ({ redis, threads, plugin }) =>
    worker({
      ...({ redis, threads, plugin } as WorkerOptions),
      onNote: (line) => console.error(printable(line)),
      signal: stopSignal(),
    }),
};
