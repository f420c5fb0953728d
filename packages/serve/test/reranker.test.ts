import { seededRandom } from '@sparsecf/core';
import { bindPlainly, entriesOf, indices } from '@sparsecf/sparse';
import { expect, test } from 'vitest';
import {
  Describer,
  featuresIn,
  Ids,
  matrixOf,
  Popularity,
  Shortlister,
  Sources,
  Store,
  scorerOf,
} from '../src/index.ts';
import { GROUP_NAMES } from '../src/lists/reranker/features/describer.ts';
import { plainFeatures } from './plain-features.ts';

const [USERS, ITEMS, RANK] = [320, 260, 32];
const idOf = (number: number) => String(number).padStart(3, '0');
const random = seededRandom(4);

/** Synthetic: long enough that every limit on links and neighbours cuts, with ties in time. */
const rows = Array.from({ length: USERS }, (_, user) => {
  const size = user === 0 ? 6 : 4 + 30 * random();
  const items = Array.from({ length: size }, () => Math.floor(ITEMS * random() ** 1.7));
  return [...new Set([...items, user % ITEMS])]
    .sort((a, b) => a - b)
    .map((item) => ({
      user,
      item,
      rating: Math.ceil(5 * random()),
      time: Math.floor(40 * random()),
    }));
}).flat();

const vectors = {
  rank: RANK,
  places: indices(USERS).map((user) => (user % 10 === 3 ? -1 : user)),
  scales: Float32Array.from({ length: USERS }, () => random() / 100),
  codes: Int8Array.from({ length: USERS * RANK }, () => 250 * (random() - 0.5)),
};
const vectorOf = (user: number) =>
  vectors.places[user] >= 0 &&
  Array.from(
    vectors.codes.subarray(user * RANK, (user + 1) * RANK),
    (code) => code * vectors.scales[user],
  );

const firstTimeOf = (user: number, item: number) => (user % 9 ? (user + item) % 20 : -Infinity);

test('candidates and features agree with the plain reference, and still do after changes', () => {
  const column = (type, name) => type.from(rows, (row) => row[name]);
  const table = {
    userCount: USERS,
    itemCount: ITEMS,
    users: column(Int32Array, 'user'),
    items: column(Int32Array, 'item'),
    values: column(Float64Array, 'rating'),
  };
  const [user, item] = [USERS, ITEMS].map((count) => Ids.of(Array.from(indices(count), idOf)));
  const matrix = matrixOf(table, column(Float64Array, 'time'));
  const store = new Store(matrix, { user, item }, { scale: { min: 1, max: 5 }, threshold: 3.5 });
  const features = featuresIn(GROUP_NAMES);
  const recipe = { features, rowsPerUser: 18, lastTime: 39, horizon: 6, vectors };
  const precedes = { userPrecedes: user.precedes, itemPrecedes: item.precedes };
  const sources = new Sources(
    { matrix, popularity: store.popularity, bind: bindPlainly, firstTimeOf, ...precedes },
    recipe,
  );
  const [shortlister, describer] = [new Shortlister(sources), new Describer(sources, features)];

  function expectAsPlain(now: typeof rows, users: number[]) {
    const plainFor = plainFeatures(now, {
      ...recipe,
      likedFrom: 3.5,
      vectorOf,
      firstTimeOf,
      rank: RANK,
    });
    for (const user of users) {
      const shortlist = shortlister.of({ ...entriesOf(matrix.byUser, user), user, added: [] });
      const candidates = [...shortlist.candidates];
      const { byVotes, featureOf } = plainFor(user, candidates);
      expect(candidates.slice(0, 85)).toEqual(byVotes.slice(0, 85));
      const found = new Float32Array(candidates.length * features.length);
      describer.describe(shortlist, indices(candidates.length), found);
      const wrong = features.filter((name, i) =>
        candidates.some(
          (item, place) =>
            !(Math.abs(found[place * features.length + i] - featureOf(name, item)) < 1e-4),
        ),
      );
      expect(wrong).toEqual([]);
    }
  }

  expectAsPlain(rows, [0, 1]);
  const added = [
    [0, ITEMS],
    [USERS, ITEMS],
    [USERS, 200],
    [USERS, 1],
    [5, 250],
  ].map(([user, item]) => ({ user, item, rating: 4, time: 39 }));
  for (const row of added) sources.changed(store.rate(idOf(row.user), idOf(row.item), row.rating));
  sources.changed(store.forget(7));
  const isKept = (row) =>
    row.user !== 7 && !added.some(({ user, item }) => user === row.user && item === row.item);
  expectAsPlain([...rows.filter(isKept), ...added], [0, USERS]);
});

test('a score is the first unit plus the others above 0', () => {
  const network = {
    weights: Float64Array.of(1, 2, 1, 0, 0, 1, -1, -1),
    biases: Float64Array.of(0.5, 0, -1, 0),
    outputs: Float64Array.of(2, 10, 100, 1000),
  };
  // The units' inputs are 7.5, 1, 2 and −4 for the first candidate, and −1.5, −2, −1 and 2 for the second.
  expect([...scorerOf(network, Float32Array.of(1, 3, -2, 0))(2)]).toEqual([225, 1997]);
});

test('a user with over 1,000 items links none, and is no neighbour', () => {
  const candidatesWith = (size: number) => {
    const users = Int32Array.of(0, ...Array(size).fill(1));
    const table = {
      users,
      items: Int32Array.of(0, ...indices(size)),
      values: new Float64Array(size + 1),
    };
    const matrix = matrixOf({ ...table, userCount: 2, itemCount: size });
    const precedes = (a: number, b: number) => a < b;
    const data = { matrix, popularity: new Popularity(matrix, 0), bind: bindPlainly };
    const sources = new Sources(
      { ...data, userPrecedes: precedes, itemPrecedes: precedes },
      { features: [], rowsPerUser: 30, horizon: null, vectors: null },
    );
    return new Shortlister(sources).of({ ...entriesOf(matrix.byUser, 0), user: 0, added: [] })
      .candidates;
  };
  expect([1000, 1001].map((size) => candidatesWith(size).length)).toEqual([121, 0]);
});
