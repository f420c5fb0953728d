import { formatNeighbours, type NeighboursOptions, neighbours } from '@sparsecf/api';
import type { CommandModule } from 'yargs';
import { examples } from '../examples.ts';
import { valueFlags } from '../flags/flag.ts';
import { outputFlags } from '../flags/output.ts';
import { withDataArgument } from '../flags/positional.ts';
import { studyFlags } from '../flags/study.ts';
import { run } from '../run.ts';

const subjectFlags = valueFlags('Whose neighbours', {
  user: 'The user; with --basis item, list only items that this user rated',
  item: 'List only those who rated this item; with --basis item, the item',
});

export const neighboursCommand: CommandModule = {
  command: 'neighbours <data>',
  aliases: 'neighbors',
  describe: "List a user's neighbours, best first",
  builder: (yargs) =>
    withDataArgument(yargs)
      .options({ ...subjectFlags, ...studyFlags, ...outputFlags })
      .example(
        examples({
          'neighbours ratings.csv --user 1': 'All of them, by sigmoid-cosine',
          'neighbours ratings.csv --user 1 --item 20 --k 12': 'The first 12 who rated 20',
        }),
      ),
  handler: (flags) =>
    run(
      flags,
      (data, options: NeighboursOptions) => neighbours(data ?? '', options),
      formatNeighbours,
    ),
};
