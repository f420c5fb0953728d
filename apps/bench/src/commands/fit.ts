import { type FitOptions, fit, formatModel, prepareOutput } from '@sparsecf/api';
import type { CommandModule } from 'yargs';
import { examples } from '../examples.ts';
import { single, valueFlags } from '../flags/flag.ts';
import { fitFlags } from '../flags/model.ts';
import { outputFlags } from '../flags/output.ts';
import { withDataArgument } from '../flags/positional.ts';
import { inputsOf, run } from '../run.ts';

export const fitCommand: CommandModule = {
  command: 'fit <data>',
  describe: 'Train a recommender and save it',
  builder: (yargs) =>
    withDataArgument(yargs)
      .options({
        ...fitFlags,
        json: outputFlags.json,
        ...valueFlags('Output', { out: 'The file for the model' }),
      })
      .demandOption('out')
      .example(
        examples({
          'fit ratings.csv --out shop.model': 'The blend, which tunes itself',
          'fit purchases.csv --implicit --out shop.model': 'Lists, without ratings',
          'fit ratings.csv --from sweep.json --out shop.model': "A sweep's recommended setting",
        }),
      ),
  async handler({ out, ...flags }) {
    const output = await prepareOutput(single('out', out) as string, inputsOf(flags));
    async function fitAndSave(data: string | undefined, options: FitOptions) {
      const model = await fit(data ?? '', options);
      await output.write(model.toBytes());
      return model.summary();
    }
    await run(flags, fitAndSave, formatModel);
  },
};
