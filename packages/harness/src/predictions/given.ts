// Another program's answers on a study, from its files.
import {
  counted,
  goodFrom,
  InputError,
  paddedLists,
  type RatingTable,
  type Study,
  trainingMask,
} from '@sparsecf/core';
import {
  type PredictionFileOptions,
  type PredictionRow,
  printable,
  readPredictions,
  unescaped,
} from '@sparsecf/data';
import { type Answers, questionsOf } from '@sparsecf/experiment';
import { lowerBound } from '@sparsecf/sparse';

/** A study, and the ids behind its numbers. */
export interface NamedStudy {
  readonly study: Study;
  readonly table: RatingTable;
}

interface GivenOptions extends PredictionFileOptions {
  onNote?(line: string): void;
  readonly signal?: AbortSignal;
}

export type GivenFold = ReturnType<typeof emptyFold>;

const FOLD_MARK = '{fold}';

/** `fold` counts from 1. */
export const pathOfFold = (path: string, fold: number) => path.replaceAll(FOLD_MARK, String(fold));

/** Reads one file with a fold column, or a file for each fold if the path has `{fold}` in it. */
export async function readGiven(
  path: string,
  { study, table }: NamedStudy,
  options: GivenOptions,
): Promise<GivenFold[]> {
  const folds = study.folds.map((_, fold) => emptyFold(study, fold));
  const [userOf, itemOf] = [table.userIds, table.itemIds].map((ids) => {
    const numbers = new Map(ids.map((id, number) => [id, number]));
    // A program gives an id back as our files spelled it.
    return (id: string) => numbers.get(id) ?? numbers.get(unescaped(id));
  });

  function add(row: PredictionRow, fold: number | undefined): string | undefined {
    const [user, item] = [userOf(row.user), itemOf(row.item)];
    if (fold === undefined) {
      return `the split has ${folds.length} folds, so give a fold column, or ${FOLD_MARK} in the file's name`;
    }
    if (!folds[fold]) return `the split has no fold ${fold + 1}`;
    if (user === undefined || item === undefined) {
      return `the data has no such ${user === undefined ? 'user' : 'item'}`;
    }
    return folds[fold].add(user, item, row.value);
  }

  const isSeveral = path.includes(FOLD_MARK);
  for (const own of isSeveral ? folds.keys() : [folds.length === 1 ? 0 : undefined]) {
    const file = pathOfFold(path, (own ?? 0) + 1);
    const { onNote, signal } = options;
    await readPredictions(file, { ...options, task: study.task }, { onNote, signal }, (row) =>
      add(row, isSeveral ? own : (row.fold ?? own)),
    );
  }
  return folds;
}

function emptyFold(study: Study, fold: number) {
  const { users, items, values, itemCount } = study.ratings;
  const trains = trainingMask(study, fold);
  const byUser = new Map<number, Map<number, number>>();
  /** How many like each item in training; −1 for one with no training row. */
  const likes = new Int32Array(itemCount).fill(-1);
  for (let row = 0; row < items.length; row++) {
    if (!trains[row]) continue;
    likes[items[row]] =
      Math.max(0, likes[items[row]]) + +(values[row] >= goodFrom(study.threshold));
  }

  /** 1 for a training row, 0 for a test row, and nothing for any other pair. */
  function sideOf(user: number, item: number): number | undefined {
    const [from, to] = [lowerBound(users, user), lowerBound(users, user + 1)];
    const row = from + lowerBound(items.subarray(from, to), item);
    return row < to && items[row] === item ? trains[row] : undefined;
  }

  return {
    /** Gives a reason if the row can't be taken. */
    add(user: number, item: number, value: number): string | undefined {
      const byItem = byUser.getOrInsertComputed(user, () => new Map());
      if (byItem.has(item)) return 'the pair comes twice';
      if (study.task === 'rating' && sideOf(user, item) !== 0) return 'the pair is no test rating';
      byItem.set(item, value);
      return undefined;
    },
    /** Nothing if the file has no row for it. */
    predictionOf: (row: number) => byUser.get(users[row])?.get(items[row]),
    /** Ties go as in our own lists, so the order of the file's rows does not matter. */
    listOf: (user: number) =>
      [...(byUser.get(user) ?? [])]
        .filter(([, rank]) => !Number.isNaN(rank))
        .sort(([a, rankA], [b, rankB]) => rankA - rankB || likes[b] - likes[a] || a - b)
        .map(([item]) => item),
    /** Whether the item has a training row, and none by this user. */
    mayList: (user: number, item: number) => likes[item] >= 0 && sideOf(user, item) !== 1,
  };
}

/** A rival's answers, to be scored on the same terms as ours. What is lacking in them is said aloud. */
export async function readRival(
  path: string,
  named: NamedStudy,
  options: GivenOptions,
): Promise<Answers[]> {
  const { study } = named;
  const counts = { missing: 0, uncovered: 0, dropped: 0, short: 0 };
  const answers = (await readGiven(path, named, options)).map((given, fold): Answers => {
    const { rows, users, top } = questionsOf(study, fold);
    if (study.task === 'rating') {
      counts.missing += rows.filter((row) => given.predictionOf(row) === undefined).length;
      const ratings = Float64Array.from(rows, (row) => given.predictionOf(row) ?? Number.NaN);
      counts.uncovered += ratings.filter(Number.isNaN).length;
      return { ratings };
    }
    function listOf(user: number) {
      const all = given.listOf(user);
      const kept = all.filter((item) => given.mayList(user, item));
      counts.dropped += all.length - kept.length;
      counts.short += +(kept.length < top);
      return kept;
    }
    return { lists: paddedLists(users, top, listOf) };
  });

  const name = printable(path);
  if (counts.missing > 0) {
    throw new InputError(
      `${name} has no row for ${counted(counts.missing, 'test rating')}: was it made on this split? Where there is no prediction, leave the cell empty`,
    );
  }
  const notes = [
    [counts.uncovered, 'test rating', "with no prediction, where the bias baseline's counts"],
    [
      counts.dropped,
      'item',
      'left out of its lists, as owned by the user or not in training; was it made on this split?',
    ],
    [
      counts.short,
      'scored user',
      'with a list that is short or missing, whose empty places count as misses',
    ],
  ] as const;
  for (const [count, noun, rest] of notes) {
    if (count > 0) options.onNote?.(`${name}: ${counted(count, noun)} ${rest}`);
  }
  return answers;
}
