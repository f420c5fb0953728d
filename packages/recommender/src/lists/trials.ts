// A trial hides some rows, so that the model can learn to find them from the others.
import {
  type Fold,
  isGuestId,
  type Random,
  type RatingTable,
  seededRandom,
  shuffle,
} from '@sparsecf/core';
import { stepsBack } from '@sparsecf/serve';
import { countEach, indices, maskWithout, sharedArray, startsOf } from '@sparsecf/sparse';
import type { FitJob } from '../job.ts';

export interface ListTrial {
  /** The users whose hidden rows are looked for, in a random order. */
  readonly users: Int32Array;
  /** By row: `VISIBLE`, or else what finding it is worth, from 0 to 1. */
  readonly worths: Float32Array;
  /** By row, if the trial goes by time: that of its latest event before the cut. */
  readonly times?: Float64Array;
  /** By row, if the trial hides a period: the time of its first event, or −∞ for a guest's order. */
  readonly firstTimes?: Float64Array;
}

export interface Trials {
  readonly trials: ListTrial[];
  /** Which rows they hide: random ones, each user's latest, or all from some date on. */
  readonly hiding: 'random' | 'latest' | 'period';
  /** The length of the period. */
  readonly horizon: number | null;
}

export const VISIBLE = -1;

/** A trial's users have about this many rows, within these numbers of users. That bounds its work. */
const TRIAL_ROWS = 180_000;
const ENOUGH_USERS = 3000;
const MOST_USERS = 15_000;
/** Fewer users than this each take part in two trials, and not in one. */
const MANY_USERS = 10_000;
const LATEST_SHARE = 0.1;
/** A period is a twelfth of the data's span, or shorter if that has more than this share of the rows. */
const PERIOD_SHARE = 0.15;
/** Dates are of use if this many users come back in the last period, and a tenth of all do. */
const RETURNING_USERS = 200;
/** A holiday must not cost a shop its trends, so for purchases the period may be stretched. */
const LONGER_PERIODS = [1, 1.5, 2];

export function trialsOf({ table, validation, seed }: FitJob): Trials {
  const random = seededRandom(seed);
  const rows = table.values.length;
  const affordable = Math.ceil((TRIAL_ROWS * table.userCount) / rows);
  const size = Math.min(MOST_USERS, Math.max(ENOUGH_USERS, affordable));
  const count = table.userCount >= MANY_USERS ? 2 : 4;
  const starts = startsOf(countEach(table.users, table.userCount));
  const able = indices(table.userCount).filter(
    (user) => starts[user + 1] - starts[user] > 1 && !isGuestId(table.userIds[user]),
  );
  shuffle(able, random);
  // Half of the users at most, so that the rest of the data hardly changes.
  const usersOf = (trial: number) => able.filter((_, i) => i % 2 === trial % 2).slice(0, size);

  const timeline = validation === 'latest' ? timelineOf(table, starts) : undefined;
  if (!timeline) {
    const trials = Array.from({ length: count }, (_, n) => hideRandom(starts, usersOf(n), random));
    return { trials, hiding: 'random', horizon: null };
  }
  const { now, horizon: usual } = lastPeriodOf(timeline);
  const horizons = table.events ? LONGER_PERIODS.map((times) => times * usual) : [usual];
  for (const horizon of isDated(timeline) ? horizons : []) {
    const hideFrom = (trial: number) =>
      hidePeriod(timeline, able, now - horizon * (1 + trial / 2), horizon);
    const last = hideFrom(0);
    if (last.users.length < Math.max(RETURNING_USERS, able.length / 10)) continue;
    const trials = Array.from({ length: count }, (_, n) => (n === 0 ? last : hideFrom(n)));
    const firstTimes = timeline.firstTimes.map((time, row) =>
      isGuestId(table.userIds[table.users[row]]) ? -Infinity : time,
    );
    const bounded = trials.map((trial) => ({
      ...trial,
      firstTimes,
      users: trial.users.slice(0, size),
    }));
    return { trials: bounded, hiding: 'period', horizon };
  }
  const trials = Array.from({ length: count }, (_, n) =>
    hideLatest(timeline, usersOf(n), 1 + (n >> 1)),
  );
  return { trials, hiding: 'latest', horizon: null };
}

/** `latest` if nearly all of a fold's test rows end their users' histories, as under a split by time. */
export function validationFor(table: RatingTable, fold: Fold): FitJob['validation'] {
  const { users, times } = table;
  if (!times) return 'random';
  if (fold.testEvents) return 'latest';
  const trains = maskWithout(times.length, fold.testRows);
  const latest = new Float64Array(table.userCount).fill(-Infinity);
  for (let row = 0; row < times.length; row++) {
    if (trains[row]) latest[users[row]] = Math.max(latest[users[row]], times[row]);
  }
  const later = fold.testRows.filter((row) => times[row] >= latest[users[row]]);
  return later.length > 0.9 * fold.testRows.length ? 'latest' : 'random';
}

/** A fifth of each user's n rows, but at most 1.5 √n, so that a long history stays much as it will be. */
function hideRandom(starts: Int32Array, users: Int32Array, random: Random): ListTrial {
  const worths = sharedArray(Float32Array, starts.at(-1) as number).fill(VISIBLE);
  for (const user of users) {
    const own = worths.subarray(starts[user], starts[user + 1]);
    const hidden = Math.floor(Math.min(own.length / 5, 1.5 * Math.sqrt(own.length)) + random());
    for (const place of shuffle(indices(own.length), random).subarray(0, hidden)) own[place] = 1;
  }
  return { users, worths };
}

/** When each row's events were. A row with a rating is one event. */
interface Timeline {
  /** Where each user's rows start, and where each row's events do. */
  readonly starts: Int32Array;
  readonly eventStarts: Int32Array;
  readonly eventTimes: Float64Array;
  readonly firstTimes: Float64Array;
}

/** Nothing if most users have all their rows at one time, which gives no order to learn from. */
function timelineOf(
  { times, events, userIds }: RatingTable,
  starts: Int32Array,
): Timeline | undefined {
  if (!times) return undefined;
  const eventStarts = events?.times ? events.starts : indices(times.length + 1);
  const eventTimes = events?.times ?? times;
  const firstTimes = times.map((_, row) => eventTimes[eventStarts[row]]);
  let [several, ordered] = [0, 0];
  for (let user = 0; user + 1 < starts.length; user++) {
    const own = firstTimes.subarray(starts[user], starts[user + 1]);
    several += +(own.length > 1 && !isGuestId(userIds[user]));
    ordered += +own.some((time) => time !== own[0]);
  }
  return ordered > several / 4 ? { starts, eventStarts, eventTimes, firstTimes } : undefined;
}

/** If times are only each user's 1, 2, 3…, most users start at the very first. */
function isDated({ starts, firstTimes }: Timeline): boolean {
  const first = firstTimes.reduce((a, b) => Math.min(a, b));
  return firstTimes.filter((time) => time === first).length < (starts.length - 1) / 2;
}

function lastPeriodOf({ eventTimes }: Timeline) {
  const sorted = eventTimes.toSorted();
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))];
  return { now: at(1), horizon: Math.min((at(1) - at(0)) / 12, at(1) - at(1 - PERIOD_SHARE)) };
}

/** Everyone's rows after `cut` are hidden, since they would give the trends away. */
function hidePeriod(
  timeline: Timeline,
  users: Int32Array,
  cut: number,
  horizon: number,
): ListTrial {
  return cutOff(timeline, users, () => ({ cut, worthAt: (time) => +(time <= cut + horizon) }));
}

/** Each user's latest tenth, `depth` times over. The very next row is worth the most. */
function hideLatest(timeline: Timeline, users: Int32Array, depth: number): ListTrial {
  const takesPart = new Set(users);
  return cutOff(timeline, users, (user, times) => {
    if (!takesPart.has(user)) return undefined;
    const steps = stepsBack(times);
    const oldest = steps.reduce((a, b) => Math.max(a, b));
    const hidden = Math.min(oldest, depth * Math.max(1, Math.floor(LATEST_SHARE * oldest)));
    const next = times[steps.indexOf(hidden - 1)];
    // The cut is just before the first hidden row, so that earlier repeats stay visible.
    const cut = hidden === 0 ? Infinity : next - Math.max(1e-3, Math.abs(next) * 1e-15);
    return { cut, worthAt: (_, place) => 1 / (hidden - steps[place]) };
  });
}

type Cut = { cut: number; worthAt(time: number, place: number): number };

/** Hides each user's events after their cut. A row stays visible if its first event does. */
function cutOff(
  { starts, eventStarts, eventTimes, firstTimes }: Timeline,
  users: Int32Array,
  cutOf: (user: number, firstTimes: Float64Array) => Cut | undefined,
): ListTrial {
  const worths = sharedArray(Float32Array, firstTimes.length).fill(VISIBLE);
  const times = sharedArray(Float64Array, firstTimes.length);
  for (let user = 0; user + 1 < starts.length; user++) {
    const from = starts[user];
    const own = cutOf(user, firstTimes.subarray(from, starts[user + 1]));
    const cut = own?.cut ?? Infinity;
    for (let row = from; row < starts[user + 1]; row++) {
      if (own && firstTimes[row] > cut) worths[row] = own.worthAt(firstTimes[row], row - from);
      for (let at = eventStarts[row]; at < eventStarts[row + 1] && eventTimes[at] <= cut; at++) {
        times[row] = eventTimes[at];
      }
    }
  }
  const canLearn = (user: number) => {
    const own = worths.subarray(starts[user], starts[user + 1]);
    return own.includes(VISIBLE) && own.some((worth) => worth > 0);
  };
  return { users: users.filter(canLearn), worths, times };
}
