import {
  type AnySetting,
  InputError,
  type Study,
  scoredRows,
  seededRandom,
  shuffle,
} from '@sparsecf/core';
import { countEach, indices } from '@sparsecf/sparse';

/** The study with a seeded share of its users to score. A larger share keeps those of a smaller. */
export function withSample(study: Study, share: number, seed: number): Study {
  const { userCount } = study.ratings;
  const users = Math.round(share * userCount);
  const includes = new Uint8Array(userCount);
  // Another stream than the split's, so that who is drawn has nothing to do with what is tested.
  for (const user of shuffle(indices(userCount), seededRandom(~seed)).subarray(0, users))
    includes[user] = 1;
  const sampled = { ...study, sample: { includes, share, users } };
  if (study.folds.some((_, fold) => scoredRows(sampled, fold).length === 0)) {
    throw new InputError(
      `--sample ${share} takes ${users} of ${userCount} users, and leaves a fold with no ratings to test`,
    );
  }
  return sampled;
}

/** With this many raters, one item alone takes seconds for each fold. */
const MANY_RATERS = 30_000;

/** All raters of an item are each other's candidates, so its cost grows with their number squared. */
export function adviceToSample(study: Study, settings: readonly AnySetting[]): string | undefined {
  if (study.sample || !settings.some(({ basis }) => basis === 'user')) return undefined;
  const { items, itemCount } = study.ratings;
  const raters = countEach(items, itemCount).reduce((most, count) => Math.max(most, count), 0);
  if (raters < MANY_RATERS) return undefined;
  const [users, pairs] = [raters, raters * (raters - 1)].map((count) =>
    count.toLocaleString('en-US'),
  );
  return `one item has ${users} raters, who make up to ${pairs} pairs in each fold; --sample 0.05 scores a twentieth of the users`;
}
