import type { DatasetSummary } from '@sparsecf/core';
import { readAndFilter, toDataset } from '../load.ts';
import type { DataOptions, LoadHooks, RatingSource } from '../options.ts';
import type { Reading } from '../reading/read.ts';
import { type Finding, findingsOf } from './findings.ts';
import { type Level, profileOf, type Range, rangeOf } from './profile.ts';

/** How a source was read, what is in it, and what would spoil a study of it. */
export interface Inspection extends DatasetSummary {
  readonly reading: Reading;
  readonly ratingsPerUser: Range;
  readonly ratingsPerItem: Range;
  /** How often each rating occurs, before any rescaling. Left out if there are many different ones. */
  readonly levels?: readonly Level[];
  readonly findings: readonly Finding[];
}

/** Enough for 0 to 10 in halves. */
const MOST_LEVELS = 21;

export async function inspectDataset(
  source: RatingSource,
  options: DataOptions = {},
  hooks: LoadHooks = {},
): Promise<Inspection> {
  const filtered = await readAndFilter(source, options, hooks);
  // Before rescaling, so that a finding names the values that are in the file.
  const profile = profileOf(filtered.rows);
  return {
    ...toDataset(filtered).summary,
    reading: filtered.training.reading,
    ratingsPerUser: rangeOf(profile.perUser),
    ratingsPerItem: rangeOf(profile.perItem),
    ...(profile.levels.length <= MOST_LEVELS && { levels: profile.levels }),
    findings: findingsOf(profile),
  };
}
