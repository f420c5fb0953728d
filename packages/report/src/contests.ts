import { describeSetting, type Setting } from '@sparsecf/core';
import {
  byFamily,
  type Estimated,
  type PairedDifference,
  type SelectorContest,
  type SweepDetail,
} from '@sparsecf/experiment';
import type { TextSection } from './section.ts';
import { familyOf } from './sweep-table.ts';
import { figure, grouped, signed } from './text.ts';

export function withInterval(estimate: Estimated | null, show: (value: number) => string): string {
  if (!estimate) return '–';
  return `${show(estimate.value)} (${estimate.interval?.map(show).join(' to ') ?? 'no interval'})`;
}

const nameOf = (setting: Setting) =>
  `${familyOf({ ...setting, selector: 'similarity' })}, K = ${setting.k}`;
const changeOf = ({ maeAll }: PairedDifference) =>
  withInterval(maeAll, (value) => signed(value, figure));

function verdictAtBest({ selectors: [first, second], atBest }: SelectorContest): string {
  const [before, after] = atBest.settings.map(nameOf);
  const verdict = atBest.better
    ? `${atBest.better} is better than ${atBest.better === first ? second : first}`
    : `No clear difference between ${first} and ${second}`;
  return (
    `${verdict} when each has its best setting. From ${first} (${before}) to ${second} (${after}), ` +
    `MAE over all test ratings changes by ${changeOf(atBest)}.`
  );
}

function tallyOf(pairs: readonly PairedDifference[], selectors: readonly string[]): number[] {
  return [...selectors, null].map((one) => pairs.filter(({ better }) => better === one).length);
}

function verdictLikeForLike({ selectors, likeForLike }: SelectorContest): string {
  const [first, second, unclear] = tallyOf(likeForLike, selectors).map(grouped);
  return (
    `With all else equal, ${selectors[0]} is better in ${first} and ${selectors[1]} in ${second} of ` +
    `${grouped(likeForLike.length)} settings; in ${unclear} there is no clear difference.`
  );
}

/** For each selector that is clearly better somewhere, where it gains most. */
function largestGains({ selectors, likeForLike }: SelectorContest): string[] {
  const byGain = likeForLike.toSorted(
    (a, b) => Math.abs(b.maeAll.value) - Math.abs(a.maeAll.value),
  );
  return selectors.flatMap((selector) => {
    const pair = byGain.find(({ better }) => better === selector);
    return pair ? `${selector} gains most at ${nameOf(pair.settings[0])}: ${changeOf(pair)}.` : [];
  });
}

/** The like-for-like pairs, grouped by all but K. */
export function pairsByFamily({ likeForLike }: SelectorContest) {
  const named = likeForLike.map((pair) => ({ ...pair, setting: pair.settings[0] }));
  return byFamily(named).map((pairs) => ({
    name: familyOf({ ...pairs[0].setting, selector: 'similarity' }),
    pairs,
  }));
}

/** Which selector is better, by how much and how surely. */
export function contestSection(
  contest: SelectorContest,
  smallestK: SweepDetail['smallestK'],
): TextSection {
  const { selectors } = contest;
  const smallest = new Map(
    smallestK.map(({ setting, k }) => [describeSetting({ ...setting, k: 'all' }), k]),
  );
  const rows = pairsByFamily(contest).map(({ name, pairs }) => [
    name,
    ...tallyOf(pairs, selectors).map(String),
    pairs[0].settings
      .map((one) => smallest.get(describeSetting({ ...one, k: 'all' })) ?? 'none')
      .join(' / '),
  ]);
  return {
    heading: `Selectors: ${selectors.join(' against ')}`,
    paragraphs: [
      verdictAtBest(contest),
      verdictLikeForLike(contest),
      ...largestGains(contest),
      `Changes are ${selectors[1]} minus ${selectors[0]}. Their 95% intervals are paired, clustered by user ` +
        'and corrected for the number of comparisons.',
    ],
    table: {
      rows: [
        ['setting', ...selectors.map((one) => `${one} wins`), 'unclear', 'smallest acceptable K'],
        ...rows,
      ],
      textColumns: 1,
    },
  };
}
