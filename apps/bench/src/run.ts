import { type Hooks, InputError, prepareOutput } from '@sparsecf/api';
import type { Arguments } from 'yargs';
import { showProgress } from './progress.ts';

/**
 * What every command does: hand the flags to a library call as its options, show its progress, and
 * print or save its result.
 */
export async function run<Options extends Hooks, Result>(
  { _, $0, data, json, out, ...flags }: Arguments,
  call: (data: string | undefined, options: Options) => Promise<Result>,
  format: (result: Result) => string,
): Promise<void> {
  if (Array.isArray(out)) throw new InputError('--out takes one file');
  const inputs = [data, flags.test].filter((path) => typeof path === 'string');
  const output = typeof out === 'string' ? await prepareOutput(out, inputs) : undefined;

  const { stop, ...hooks } = showProgress();
  const result = await call(data as string | undefined, { ...flags, ...hooks } as Options).finally(
    stop,
  );
  const document = () => `${JSON.stringify(result, null, 2)}\n`;
  // The result is printed even if saving it fails, and saved even if nobody reads the output.
  try {
    await output?.write(document());
  } finally {
    process.stdout.write(json ? document() : `${format(result)}\n`);
  }
}
