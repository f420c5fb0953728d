import { InputError } from '@sparsecf/api';
import type { Argv, CommandModule } from 'yargs';

/** Adds commands, and answers a missing or misspelt one with their names. */
export function withCommands(yargs: Argv, commands: CommandModule[], depth = 0): Argv {
  const names = commands.map(({ command }) => String(command).split(' ')[0]).join(', ');
  return yargs.command(commands).command({
    command: '$0',
    describe: false,
    // The flags belong to the command that was meant, so they are not the mistake.
    builder: (inner) => inner.strict(false),
    handler({ _: words }) {
      const given = words[depth];
      const fault = given === undefined ? 'give a command' : `there is no command "${given}"`;
      throw new InputError(`${fault}: choose from ${names}; --help describes them`);
    },
  });
}
