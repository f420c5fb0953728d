import {
  demoSet,
  formatSweep,
  type RivalOptions,
  rivalFiles,
  type SweepOptions,
  sweep,
} from '@sparsecf/api';
import type { CommandModule } from 'yargs';
import { withCleanUp } from '../clean-up.ts';
import { examples } from '../examples.ts';
import { clusterFlags } from '../flags/cluster.ts';
import { valueFlags } from '../flags/flag.ts';
import { outputFlags, reportFlag } from '../flags/output.ts';
import { withDataArgument } from '../flags/positional.ts';
import { studyFlags, tuningFlags } from '../flags/study.ts';
import { run } from '../run.ts';

const predictionsFlag = valueFlags('Output', {
  predictions:
    "Save the recommended setting's predictions of the test ratings, or its lists, as CSV",
});

const rivalFlags = valueFlags('Testing', {
  rival:
    "Score another program's predictions or lists on this split: FILE or NAME=FILE; may be repeated",
  'prediction-columns':
    'As --columns, for that file; rating is the prediction, and lists have rank or score',
});

const checkpointFlag = valueFlags('Running', {
  checkpoint: 'Keep finished shards in this folder, and resume from them',
});

const detailFlags = {
  ...valueFlags('Testing', { sample: 'Score only this share of the users, such as 0.05' }),
  detail: {
    type: 'boolean',
    group: 'Output:',
    describe: 'Add intervals and breakdowns (default with --sample, --report or several selectors)',
  },
} as const;

export const sweepCommand: CommandModule = {
  command: 'sweep [data]',
  describe: 'Evaluate a grid of settings and recommend one',
  builder: (yargs) =>
    withDataArgument(yargs)
      .options({
        ...studyFlags,
        ...checkpointFlag,
        ...clusterFlags,
        ...tuningFlags,
        ...rivalFlags,
        ...detailFlags,
        ...outputFlags,
        ...reportFlag,
        ...predictionsFlag,
      })
      .example(
        examples({
          'sweep ratings.csv': 'Four similarities, two formulas and 17 values of K',
          'sweep orders.csv': 'Without ratings: which setting makes the best top-10 lists?',
          'sweep ratings.csv --selector similarity,co-items': 'Which selector is better?',
          'sweep ratings.csv --report report.html': 'With charts',
          'sweep ratings.csv --checkpoint saved': 'After Ctrl-C, run it again to go on',
          sweep: 'The built-in synthetic ratings',
        }),
      ),
  handler: (flags) =>
    run(
      { detail: flags.report === undefined ? undefined : true, ...flags },
      (data, options: SweepOptions) => {
        const start = (signal?: AbortSignal) => sweep(data ?? demoSet, { ...options, signal });
        // Only a cluster has anything to clear up. A checkpoint is whole at every moment.
        return flags.redis === undefined ? start() : withCleanUp(start);
      },
      formatSweep,
      rivalFiles(flags as RivalOptions),
    ),
};
