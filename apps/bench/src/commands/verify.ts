import {
  formatPredictionCheck,
  formatVerification,
  InputError,
  type VerifyOptions,
  type VerifyPredictionsOptions,
  verify,
  verifyPredictions,
} from '@sparsecf/api';
import type { CommandModule } from 'yargs';
import { withCleanUp } from '../clean-up.ts';
import { examples } from '../examples.ts';
import { clusterFlags } from '../flags/cluster.ts';
import { valueFlags } from '../flags/flag.ts';
import { outputFlags } from '../flags/output.ts';
import { studyFlags } from '../flags/study.ts';
import { run } from '../run.ts';

const predictionFlags = valueFlags('Checking another program, with the flags below', {
  command: 'A shell command that is an engine, to check on the settings that you name',
  predictions: 'A file of user, item and prediction (empty where not covered), rank or score',
  train: 'The ratings that it trained on; --test has those that it predicted',
  'prediction-columns':
    'As --columns, for that file; rating is the prediction, and lists have rank or score',
  tolerance: 'How far a prediction may be off (default: 1e-9)',
});

export const verifyCommand: CommandModule = {
  command: 'verify [module]',
  describe: 'Check an engine or a plug-in, or a file of predictions or lists',
  builder: (yargs) =>
    yargs
      .positional('module', {
        type: 'string',
        describe: 'A plug-in (default: the parallel engine)',
      })
      .options({ ...predictionFlags, ...studyFlags, ...clusterFlags, ...outputFlags })
      .example(
        examples({
          'verify my-engine.mjs': 'Run the conformance suite on all that it exports',
          'verify --command "python knn.py" --similarity cosine': 'The same for any program',
          'verify --train a.csv --test b.csv --predictions p.csv --similarity cs --formula mc --k 9':
            'Check each prediction',
        }),
      ),
  handler({ module, ...flags }) {
    const all = { ...flags, plugin: [flags.plugin ?? [], module ?? []].flat() };
    if (flags.predictions === undefined && flags.train === undefined) {
      // Only a command leaves anything to clear up.
      const start = (_: unknown, options: VerifyOptions) =>
        flags.command === undefined
          ? verify(options)
          : withCleanUp((signal) => verify({ ...options, signal }));
      return run(all, start, formatVerification);
    }
    if (module !== undefined) throw new InputError('give a module or --predictions, not both');
    return run(
      all,
      (_, options: VerifyPredictionsOptions) => verifyPredictions(options),
      formatPredictionCheck,
    );
  },
};
