import type { Options } from 'yargs';

/**
 * Flags that take a value, under one heading of the help. Values stay text: the library checks
 * them, so that the command and the library refuse the same things in the same words.
 */
export function valueFlags(group: string, help: Record<string, string>): Record<string, Options> {
  return Object.fromEntries(
    Object.entries(help).map(([flag, describe]) => [
      flag,
      { type: 'string', nargs: 1, group: `${group}:`, describe },
    ]),
  );
}
