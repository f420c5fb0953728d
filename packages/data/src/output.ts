import { constants, type Stats } from 'node:fs';
import { access, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { InputError } from '@sparsecf/core';
import { type Content, replaceFile } from './replace-file.ts';
import { printable, reasonOf } from './wording.ts';

export interface Output {
  /** The file appears whole or not at all; what was there stays until then. */
  write(content: Content): Promise<void>;
}

async function statIfThere(path: string): Promise<Stats | undefined> {
  return stat(path).catch((error) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)));
}

/** Compares the files themselves, so that a link or another spelling of the path is caught too. */
async function isAmong(file: Stats, paths: readonly string[]): Promise<boolean> {
  const others = await Promise.all(
    paths.map((path) => stat(path === '-' ? '/dev/stdin' : path).catch(() => undefined)),
  );
  return others.some((other) => other?.dev === file.dev && other.ino === file.ino);
}

async function checkWritable(path: string, existing: Stats | undefined, inputs: readonly string[]) {
  if (path === '') throw new Error('the path is empty');
  if (existing?.isDirectory() || /[/\\]$/.test(path)) throw new Error('it is a folder');
  if (existing?.isFile() && (await isAmong(existing, inputs))) throw new Error('it is an input');
  // A file that is not there yet may be one that the same run is about to write.
  if (!existing && inputs.some((input) => resolve(input) === resolve(path)))
    throw new Error('another argument names it too');
  if (existing) await access(path, constants.W_OK);
  if (!existing || existing.isFile()) {
    await access(dirname(existing ? await realpath(path) : path), constants.W_OK | constants.X_OK);
  }
}

/** Checks, before the work starts, that `path` can be written and is none of the `inputs`. */
export async function prepareOutput(path: string, inputs: readonly string[]): Promise<Output> {
  const refusal = (error: unknown) =>
    new InputError(`can't write ${printable(path)}: ${reasonOf(error)}`, { cause: error });
  try {
    const existing = await statIfThere(path);
    await checkWritable(path, existing, inputs);
    // A pipe or a device such as /dev/null is written to, never replaced.
    const isStream = existing && !existing.isFile();
    return {
      async write(content) {
        try {
          if (isStream) await writeFile(path, content);
          else await replaceFile(existing ? await realpath(path) : path, content, existing?.mode);
        } catch (error) {
          throw error instanceof Error && 'syscall' in error ? refusal(error) : error;
        }
      },
    };
  } catch (error) {
    throw refusal(error);
  }
}
