import { mkdir, mkdtempDisposable, readdir, rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError, parseOptions } from '@sparsecf/core';
import { dataOptionsSchema, type LoadHooks } from '../options.ts';
import { readSource } from '../reading/read.ts';
import { counted, reasonOf } from '../wording.ts';
import { DownloadError, download, isAddress } from './download.ts';
import { type CatalogueEntry, type Download, entryNamed, filesOfSplit } from './entries.ts';
import { filesIn, howToGet, type ListedSet, layoutIn, listingOf } from './locate.ts';
import { untar, unzip } from './unpack.ts';

export interface FetchOptions extends LoadHooks {
  /** Replaces the entry's address, with another or with the path of a file. */
  readonly from?: string;
}

/** What was given is not shown, since it may hold a password. */
function checkFrom(from: unknown): void {
  const isPath = typeof from === 'string' && from !== '' && !from.includes('://');
  if (from === undefined || isPath || (isAddress(String(from)) && URL.canParse(String(from))))
    return;
  throw new InputError('--from takes one http or https address, or the path of a file');
}

/** Downloads a set unless it is there. Nothing reaches its folder before all of it has been checked. */
export async function fetchSet(name: string, options: FetchOptions): Promise<ListedSet> {
  const entry = entryNamed(name);
  checkFrom(options.from);
  const { source, folder, present } = listingOf(entry);
  if (present) {
    options.onNote?.(`${name} is already there, so nothing was downloaded`);
    return listingOf(entry);
  }
  if (!('url' in source)) throw new InputError(`${name} can't be downloaded. ${howToGet(entry)}`);

  try {
    await mkdir(dirname(folder), { recursive: true });
    // Beside the set's folder, so that renaming is atomic.
    await using staging = await mkdtempDisposable(join(dirname(folder), `.${name}-`));
    const files = await receive(entry, source, options.from ?? source.url, staging.path, options);
    await moveIn(files, folder, await check(entry, files, options));
    return listingOf(entry);
  } catch (error) {
    options.signal?.throwIfAborted();
    const addresses = source.test
      ? `${source.url} and ${basename(source.test.url)} beside it`
      : source.url;
    const wayOut =
      error instanceof DownloadError
        ? `; get ${addresses} some other way, and run: sparsecf datasets fetch ${name} --from FILE`
        : '';
    throw new InputError(`can't fetch ${name} into ${folder}: ${reasonOf(error)}${wayOut}`, {
      cause: error,
    });
  }
}

/** Downloads and unpacks within `staging`, and gives the folder that has the set's files. */
async function receive(
  { layouts, splits = [], extras = [] }: CatalogueEntry,
  source: Download,
  url: string,
  staging: string,
  hooks: LoadHooks,
): Promise<string> {
  const files = join(staging, 'files');
  await mkdir(files);
  const unpack = source.url.endsWith('.zip') ? unzip : source.url.endsWith('.tar.gz') && untar;
  const target = unpack ? join(staging, 'archive') : join(files, layouts[0].names[0]);
  await download({ ...source, url }, target, hooks);
  if (source.test && layouts[0].test) {
    // It lies beside the training file, at another address too.
    const name = basename(source.test.url);
    const beside = isAddress(url) ? new URL(name, url).href : join(dirname(url), name);
    await download({ ...source.test, url: beside }, join(files, layouts[0].test), hooks);
  }

  const wanted = [
    ...layouts.flatMap(({ names }) => names),
    ...splits.flatMap(filesOfSplit),
    ...extras,
  ];
  const isWanted = (name: string) => wanted.includes(name) || /^readme(\.txt)?$/i.test(name);
  if (unpack) await unpack(target, files, isWanted);
  return files;
}

/** Reads the ratings, since most sets have no checksum. Gives the names of their files. */
async function check(entry: CatalogueEntry, files: string, { onNote, signal }: LoadHooks) {
  const layout = layoutIn(files, entry);
  if (!layout) throw new Error(`the archive holds no ${entry.layouts[0].names[0]}`);
  const options = parseOptions(dataOptionsSchema, layout.options ?? {});
  const { table } = await readSource(filesIn(files, layout, 'the download'), options, { signal });
  const proof = 'checksum' in entry.source ? 'the checksum matches' : 'no checksum is known';
  onNote?.(`${entry.name}: ${proof}, and it reads as ${counted(table.values.length, 'rating')}`);
  return layout.names;
}

/** The ratings go last, because it is by them that a set counts as present. */
async function moveIn(files: string, folder: string, ratings: readonly string[]): Promise<void> {
  await mkdir(folder, { recursive: true });
  const others = (await readdir(files)).filter((name) => !ratings.includes(name));
  for (const name of [...others, ...ratings]) await rename(join(files, name), join(folder, name));
}
