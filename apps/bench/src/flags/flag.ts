import { InputError } from '@sparsecf/api';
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

export function picked(
  flags: Record<string, Options>,
  ...names: string[]
): Record<string, Options> {
  return Object.fromEntries(names.map((name) => [name, flags[name]]));
}

/** The value of a flag that must not be repeated. */
export function single(flag: string, value: unknown): string | undefined {
  if (Array.isArray(value)) throw new InputError(`--${flag} is given more than once`);
  return value as string | undefined;
}
