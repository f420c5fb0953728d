import { gathered, indices } from '@sparsecf/sparse';
import type { Shard } from '../../splits/shards.ts';
import { goodFrom, PARTS, type Study } from '../../splits/study.ts';
import { addSums, emptyGroupSums, type ShardTally } from '../tally.ts';
import type { ListQuery, ShardLists } from './lists.ts';
import { listScorer, RANKING_SUMS, USER_SUMS } from './metrics.ts';
import { mostPopular } from './most-popular.ts';

/** They are those of the first cut-off. */
export const RANKING_GROUP_SUMS = USER_SUMS.slice(0, 3);

const [NEIGHBOURS, CATALOGUE] = (['neighbours', 'catalogue'] as const).map((name) =>
  RANKING_SUMS.indexOf(name),
);

/** The test rows that are liked. Their items are the relevant ones, and their users are scored. */
export function relevantRows({ ratings, threshold }: Study, testRows: Int32Array): Int32Array {
  return testRows.filter((row) => ratings.values[row] >= goodFrom(threshold));
}

/** Each shard counts a share of the items that is in step with its share of the users. */
function itemRangeOf({ ratings }: Study, { from, to }: Shard) {
  return [from, to].map((user) => Math.floor((user * ratings.itemCount) / ratings.userCount));
}

/** What an engine is asked for a shard. */
export function listQueryOf(study: Study, shard: Shard): ListQuery {
  const { ratings, sample, tops } = study;
  const { fold, basis } = shard;
  const [from, to] = basis === 'user' ? [shard.from, shard.to] : itemRangeOf(study, shard);
  const range = indices(to - from).map((offset) => from + offset);
  const owners = gathered(ratings.users, relevantRows(study, shard.testRows));
  return {
    fold,
    basis,
    users: owners.filter((user, i) => user !== owners[i - 1]),
    top: Math.min(Math.max(...tops), ratings.itemCount),
    counted: basis === 'user' && sample ? range.filter((user) => sample.includes[user]) : range,
  };
}

/** Gives a function that holds a shard's lists against its test rows. It keeps one fold at a time. */
export function shardListScorer(study: Study) {
  const { ratings, tops, parts, sample } = study;
  const scoreList = listScorer(Math.max(...tops));
  const width = tops.length * RANKING_SUMS.length;
  const listedBytes = Math.ceil(ratings.itemCount / 8);
  const isRelevant = new Uint8Array(ratings.itemCount);
  let baseline: ReturnType<typeof mostPopular> | undefined;

  return (shard: Shard, query: ListQuery, { settings, work = 0 }: ShardLists): ShardTally => {
    if (baseline?.fold !== shard.fold) baseline = mostPopular(study, shard.fold);
    const rows = [...settings, baseline.listsFor(query)];
    const sums = new Float64Array(rows.length * width);
    const listed = new Uint8Array(rows.length * tops.length * listedBytes);
    const partSums = new Float64Array(parts ? PARTS * sums.length : 0);
    const groupings = (study.groupings ?? []).map((groupOf) =>
      emptyGroupSums(gathered(groupOf, query.users), rows.length * RANKING_GROUP_SUMS.length),
    );

    /** Scores the list that one row has for the query's user number `asked`. */
    function addList(row: number, asked: number, relevantCount: number): void {
      const { items } = rows[row];
      const start = asked * query.top;
      const hitPlaces = [];
      for (let place = 0; place < query.top && items[start + place] >= 0; place++) {
        const item = items[start + place];
        if (item === ratings.itemCount) continue;
        if (isRelevant[item]) hitPlaces.push(place);
        for (let cut = 0; cut < tops.length; cut++) {
          const at = (row * tops.length + cut) * listedBytes + (item >> 3);
          if (place < tops[cut]) listed[at] |= 1 << (item & 7);
        }
      }
      for (let cut = 0; cut < tops.length; cut++) {
        const own = scoreList(hitPlaces, relevantCount, tops[cut]);
        const at = cut * RANKING_SUMS.length;
        addSums(sums, own, row * width + at);
        if (parts) addSums(partSums, own, (row * PARTS + parts[query.users[asked]]) * width + at);
        if (cut === 0) addToGroups(row, asked, own);
      }
    }

    function addToGroups(row: number, asked: number, own: Float64Array): void {
      for (const { groups, sums, places } of groupings) {
        const at = (row * groups.length + places[asked]) * RANKING_GROUP_SUMS.length;
        for (let i = 0; i < RANKING_GROUP_SUMS.length; i++) sums[at + i] += own[i];
      }
    }

    const relevant = relevantRows(study, shard.testRows);
    for (let asked = 0, end = 0; asked < query.users.length; asked++) {
      const start = end;
      while (end < relevant.length && ratings.users[relevant[end]] === query.users[asked]) end++;
      for (let i = start; i < end; i++) isRelevant[ratings.items[relevant[i]]] = 1;
      for (let row = 0; row < rows.length; row++) addList(row, asked, end - start);
      for (let i = start; i < end; i++) isRelevant[ratings.items[relevant[i]]] = 0;
    }

    const catalogue = baseline.isKnown
      .subarray(...itemRangeOf(study, shard))
      .reduce((sum, one) => sum + one, 0);
    // Each sampled user stands for several.
    const scale = sample && shard.basis === 'user' ? ratings.userCount / sample.users : 1;
    for (let at = 0; at < sums.length; at += RANKING_SUMS.length) {
      sums[at + NEIGHBOURS] = scale * rows[Math.floor(at / width)].neighbours;
      sums[at + CATALOGUE] = catalogue;
    }
    const groupSums = groupings.map(({ groups, sums }) => ({ groups, sums }));
    const kept = study.keepsAnswers && { answers: Int32Array.from(settings[0].items) };
    return { sums, listed, partSums, groupings: groupSums, work, ...kept };
  };
}
