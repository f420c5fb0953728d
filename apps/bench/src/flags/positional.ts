import type { Argv } from 'yargs';

/** The file that a command reads. `nargs` lets `-` through as a value. */
export function withDataArgument(yargs: Argv): Argv {
  const describe = 'A file of ratings, a name from datasets list, or - for standard input';
  return yargs.positional('data', { type: 'string', describe }).nargs('data', 1);
}
