import { formatVerification, type VerifyOptions, verify } from '@sparsecf/api';
import type { CommandModule } from 'yargs';
import { outputFlags } from '../flags/output.ts';
import { studyFlags } from '../flags/study.ts';
import { run } from '../run.ts';

export const verifyCommand: CommandModule = {
  command: 'verify [module]',
  describe: 'Check an engine, similarity or selector',
  builder: (yargs) =>
    yargs
      .positional('module', {
        type: 'string',
        describe: 'A plug-in (default: the parallel engine)',
      })
      .options({ engine: studyFlags.engine, plugin: studyFlags.plugin, ...outputFlags })
      .example('$0 verify my-engine.js', 'Run the conformance suite on all that it exports'),
  handler: ({ module, ...flags }) =>
    run(
      { ...flags, plugin: [flags.plugin ?? [], module ?? []].flat() },
      (_, options: VerifyOptions) => verify(options),
      formatVerification,
    ),
};
