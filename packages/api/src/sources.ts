import { type RatingSource, type SyntheticName, syntheticSet } from '@sparsecf/data';

const SYNTHETIC = 'synthetic:';

export function namesSyntheticSet(source: string): boolean {
  return source.startsWith(SYNTHETIC);
}

/** `synthetic:ciao` and `synthetic:ciao:factor=2:seed=7` name sets that need no file. */
export function sourceOf(source: RatingSource): RatingSource {
  if (typeof source !== 'string' || !namesSyntheticSet(source)) return source;
  const [, name, ...assignments] = source.split(':');
  const entries = assignments.map((text) => text.split('='));
  const options = Object.fromEntries(entries.map(([key, value]) => [key, value || Number.NaN]));
  return syntheticSet(name as SyntheticName, options);
}
