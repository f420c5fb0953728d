import type { FetchOptions } from './fetch.ts';
import type { ListedSet } from './locate.ts';

// Each loads its code when called, so that reading a plain file pays for none of it.

/** The published sets that have a name, and which of them are on this machine. */
export async function listDatasets(): Promise<ListedSet[]> {
  return (await import('./locate.ts')).listSets();
}

/** Whether a set, or a split such as `ml-100k:ua`, is on this machine. */
export async function hasDataset(name: string): Promise<boolean> {
  return (await import('./locate.ts')).find(name) !== undefined;
}

export async function fetchIntoCache(name: string, options: FetchOptions = {}): Promise<ListedSet> {
  return (await import('./fetch.ts')).fetchSet(name, options);
}
