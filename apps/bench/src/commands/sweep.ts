import { demoSet, formatSweep, type SweepOptions, sweep } from '@sparsecf/api';
import type { CommandModule } from 'yargs';
import { valueFlags } from '../flags/flag.ts';
import { outputFlags } from '../flags/output.ts';
import { withDataArgument } from '../flags/positional.ts';
import { studyFlags } from '../flags/study.ts';
import { run } from '../run.ts';

const predictionsFlag = valueFlags('Output', {
  predictions: "Save the recommended setting's prediction of each test rating, as CSV",
});

export const sweepCommand: CommandModule = {
  command: 'sweep [data]',
  describe: 'Evaluate a grid of settings and recommend one',
  builder: (yargs) =>
    withDataArgument(yargs)
      .options({ ...studyFlags, ...outputFlags, ...predictionsFlag })
      .example('$0 sweep ratings.csv', 'Four similarities, two formulas and 17 values of K')
      .example('$0 sweep ratings.csv --selector similarity,co-items', 'Settings take lists')
      .example('$0 sweep', 'The built-in synthetic ratings'),
  handler: (flags) =>
    run(flags, (data, options: SweepOptions) => sweep(data ?? demoSet, options), formatSweep),
};
