import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  csvOf,
  prepareOutput,
  type SyntheticName,
  type SyntheticOptions,
  syntheticNames,
  syntheticSet,
} from '@sparsecf/api';
import type { CommandModule } from 'yargs';
import { valueFlags } from '../flags/flag.ts';
import { onePath } from '../run.ts';

const generateCommand: CommandModule = {
  command: 'generate <name>',
  describe: 'Write synthetic ratings in the shape of a published set, as CSV',
  builder: (yargs) =>
    yargs
      .positional('name', { type: 'string', describe: syntheticNames.join(', ') })
      .options(
        valueFlags('Generating', {
          factor: 'Multiplies the numbers of users, items and ratings (default: 1)',
          seed: 'The same seed gives the same ratings (default: 1)',
          out: 'The file to write (default: standard output)',
        }),
      )
      .example(
        '$0 datasets generate epinions --factor 0.1 --out synthetic.csv',
        'A tenth the size',
      ),
  async handler({ name, factor, seed, out }) {
    const set = syntheticSet(name as SyntheticName, { factor, seed } as SyntheticOptions);
    const path = onePath('out', out);
    const output = path === undefined ? undefined : await prepareOutput(path, []);
    console.error(`${set.name}: invented ratings, for measuring speed and memory, not accuracy`);
    await (output?.write(csvOf(set)) ?? pipeline(Readable.from(csvOf(set)), process.stdout));
  },
};

export const datasetsCommand: CommandModule = {
  command: 'datasets',
  describe: 'Generate synthetic ratings',
  builder: (yargs) =>
    yargs.command(generateCommand).demandCommand(1, 'give datasets generate NAME'),
  handler() {},
};
