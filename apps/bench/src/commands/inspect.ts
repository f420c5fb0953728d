import { formatInspection, inspect, type SweepOptions } from '@sparsecf/api';
import type { CommandModule } from 'yargs';
import { examples } from '../examples.ts';
import { outputFlags } from '../flags/output.ts';
import { withDataArgument } from '../flags/positional.ts';
import { studyFlags } from '../flags/study.ts';
import { run } from '../run.ts';

export const inspectCommand: CommandModule = {
  command: 'inspect <data>',
  describe: 'Say how a file is read and what is in it',
  builder: (yargs) =>
    withDataArgument(yargs)
      .options({ ...studyFlags, ...outputFlags })
      .example(
        examples({
          'inspect ratings.csv': 'Check the columns before a sweep',
          'inspect reviews.csv --columns "user=Email,item=SKU,rating=Star Count"': 'Name them',
        }),
      ),
  handler: (flags) =>
    run(flags, (data, options: SweepOptions) => inspect(data ?? '', options), formatInspection),
};
