import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '@sparsecf/core';
import { expect } from 'vitest';
import { loadDataset } from '../src/index.ts';

export const folder = mkdtempSync(join(tmpdir(), 'sparsecf-data-'));

let files = 0;

/** A new file with this content. Its name says nothing of its format. */
export function file(content) {
  const path = join(folder, `file-${++files}`);
  writeFileSync(path, content);
  return path;
}

export function triplesOf({ table }) {
  return Array.from(table.values, (value, row) => [
    table.userIds[table.users[row]],
    table.itemIds[table.items[row]],
    value,
  ]);
}

export function rowsOf(triples) {
  return triples.map(([user, item, rating, time]) => ({ user, item, rating, time }));
}

/** The [user, item, rating] triples read from a file with this content. */
export async function read(content, options?, hooks?) {
  return triplesOf(await loadDataset(file(content), options, hooks));
}

/** The one line with which a source is refused. A file's path is shown as FILE. */
export async function refusalOf(source, options?, hooks?) {
  const outcome = await loadDataset(source, options, hooks).catch((error) => error);
  expect(outcome).toBeInstanceOf(InputError);
  expect(outcome.message).not.toMatch(/\p{Cc}/u);
  return outcome.message.replaceAll(/\S*sparsecf-data-\S*file-\d+/g, 'FILE');
}

export function refusal(content, options?, hooks?) {
  return refusalOf(file(content), options, hooks);
}

/** What most of the tests' files hold. */
export const three = [
  ['Zoë', '007', 4.5],
  ['ann', '007', 1],
  ['ann', '7', 3],
];
