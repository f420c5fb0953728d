import {
  goodFrom,
  type Ratings,
  seededRandom,
  trainingRatings,
  unsplitStudy,
} from '@sparsecf/core';
import { bindFor } from '@sparsecf/engine-parallel';
import {
  Describer,
  MOST_CANDIDATES,
  matrixOf,
  Popularity,
  type Recipe,
  Shortlister,
  Sources,
  YARDSTICK,
} from '@sparsecf/serve';
import { entriesOf, indices, lowerBound, rowsWhere, sharedArray, valueAt } from '@sparsecf/sparse';
import { userVectorsOf } from './singular-vectors.ts';
import { type ListTrial, VISIBLE } from './trials.ts';

/** Users' candidates, among which are rows that were hidden. Users with no such candidate are left out. */
export interface Lessons {
  readonly users: Int32Array;
  /** The candidates of `users[n]` are those from `starts[n]` up to `starts[n + 1]`. */
  readonly starts: Int32Array;
  readonly items: Int32Array;
  /** Candidate after candidate. */
  readonly features: Float32Array;
  /** What finding each candidate is worth: 0 unless it was hidden and is liked. */
  readonly gains: Float32Array;
  /** How many candidates each stands for, where only a sample was kept. */
  readonly counts: Uint8Array;
}

export interface TrialTask {
  readonly ratings: Ratings;
  readonly threshold: number;
  readonly trial: ListTrial;
  /** For each user, 1 if they are kept from learning, to judge what was learned. */
  readonly judges: Uint8Array;
  readonly recipe: Omit<Recipe, 'vectors'>;
  readonly rank: number;
  readonly seed: number;
}

/** Past the first candidates, one miss in so many is enough to learn from. */
const SAMPLING = 3;

export const hiddenRowsOf = ({ worths }: ListTrial) =>
  rowsWhere(worths.length, (row) => worths[row] !== VISIBLE);

/** Makes lists' features as a model fitted without the trial's hidden rows would. */
export async function runTrial({
  ratings,
  threshold,
  trial,
  judges,
  recipe,
  rank,
  seed,
}: TrialTask) {
  const { worths } = trial;
  const study = {
    ...unsplitStudy(ratings, { min: 0, max: 0 }),
    folds: [{ testRows: hiddenRowsOf(trial) }],
  };
  const [times, firstTimes] = [trial.times, trial.firstTimes].map((all) =>
    all?.filter((_, row) => worths[row] === VISIBLE),
  );
  const matrix = matrixOf(trainingRatings(study, 0), times);
  const popularity = new Popularity(matrix, goodFrom(threshold));
  const random = seededRandom(seed);
  const vectors = rank > 0 ? await userVectorsOf(matrix, rank, random) : null;
  const precedes = (a: number, b: number) => a < b;
  const firsts = firstTimes && { ...matrix.byUser, values: firstTimes };
  const rows = {
    firstTimeOf: firsts && ((user: number, item: number) => valueAt(firsts, user, item) as number),
    matrix,
    popularity,
    bind: bindFor(worths.length),
    userPrecedes: precedes,
    itemPrecedes: precedes,
  };
  const sources = new Sources(rows, { ...recipe, vectors });
  const [shortlister, describer] = [
    new Shortlister(sources),
    new Describer(sources, recipe.features),
  ];

  /** The gains of a user's hidden likes. One with many has more to teach, but not in proportion. */
  function gainsOf(user: number): Map<number, number> {
    const gains = new Map<number, number>();
    let total = 0;
    for (let row = lowerBound(ratings.users, user); ratings.users[row] === user; row++) {
      if (worths[row] <= 0 || ratings.values[row] < popularity.likedFrom) continue;
      gains.set(ratings.items[row], worths[row]);
      total += worths[row];
    }
    for (const [item, worth] of gains) gains.set(item, worth / total ** 0.5);
    return gains;
  }

  function lessonsOf(users: Int32Array, sampling: number): Lessons {
    const width = recipe.features.length;
    // Memory that is never written to costs nothing.
    const room = users.length * MOST_CANDIDATES;
    const [features, gains] = [
      sharedArray(Float32Array, room * width),
      sharedArray(Float32Array, room),
    ];
    const [items, counts] = [sharedArray(Int32Array, room), sharedArray(Uint8Array, room)];
    const [taught, starts]: number[][] = [[], [0]];
    let used = 0;
    for (const user of users) {
      const wanted = gainsOf(user);
      if (wanted.size === 0) continue;
      const shortlist = shortlister.of({ ...entriesOf(matrix.byUser, user), user, added: [] });
      const { candidates } = shortlist;
      if (!candidates.some((item) => wanted.has(item))) continue;
      const isSure = (place: number) => place < 2 * YARDSTICK || wanted.has(candidates[place]);
      const drawn = Math.floor(random() * sampling);
      const places = indices(candidates.length).filter(
        (at) => at % sampling === drawn || isSure(at),
      );
      describer.describe(shortlist, places, features.subarray(used * width));
      for (const place of places) {
        items[used] = candidates[place];
        gains[used] = wanted.get(candidates[place]) ?? 0;
        counts[used++] = isSure(place) ? 1 : sampling;
      }
      taught.push(user);
      starts.push(used);
    }
    return {
      users: Int32Array.from(taught),
      starts: Int32Array.from(starts),
      items,
      features,
      gains,
      counts,
    };
  }

  return {
    toLearn: lessonsOf(
      trial.users.filter((user) => !judges[user]),
      SAMPLING,
    ),
    toJudge: lessonsOf(
      trial.users.filter((user) => judges[user]),
      1,
    ),
  };
}
