import { statSync } from 'node:fs';
import { join } from 'node:path';
import catalogue from '../../../../datasets/catalogue.json' with { type: 'json' };

/** `ciao`, or with one of the publisher's splits, `ml-100k:ua`. A file of that name comes first. */
export function namesCatalogueSet(source: unknown, folder = '.'): source is string {
  return (
    typeof source === 'string' &&
    Object.hasOwn(catalogue, source.split(':')[0]) &&
    !statSync(join(folder, source), { throwIfNoEntry: false })?.isFile()
  );
}

/** Such a source brings its own test ratings. */
export function namesCatalogueSplit(source: unknown): boolean {
  return namesCatalogueSet(source) && source.includes(':');
}
