import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { oneSetting } from './process.ts';
import { realSet, scratch, syntheticFile } from './sets.ts';

/** Ratings and a K, for the peers, and the ways in which we run them. */
export interface Workload {
  readonly name: string;
  /** Nothing if the data is absent. */
  path(): string | undefined;
  readonly k: number;
  /** Flags that both the command and the peers' drivers take. */
  readonly flags?: readonly string[];
  /** Our other runs to hold against the same peer time, by name. */
  readonly variants?: Readonly<Record<string, readonly string[]>>;
  /** Surprise holds a users × users matrix, so it gets small sets only. */
  readonly suitsSurprise?: boolean;
  readonly isLong?: boolean;
}

const otherSettings = (k: number) => ({
  ...Object.fromEntries(
    ['jaccard', 'cosine', 'pearson', 'sigmoid-pearson', 'raw-moment'].map((one) => [
      one,
      oneSetting(k, one),
    ]),
  ),
  'selector co-items': [...oneSetting(k), '--selector', 'co-items'],
  'scope raters': [...oneSetting(k), '--scope', 'raters'],
});
const wholeGrid = { 'all 136 settings': [] };

const epinions = () => realSet('epinions/ratings.tsv.gz');
const videoGames = () => syntheticFile('amazon-video-games');

/** Another draw of a synthetic set, with its rows changed. */
function altered(set: string, change: (rows: string[][]) => string[][]): () => string {
  return () => {
    const lines = readFileSync(syntheticFile(set, { seed: 2 }), 'utf8')
      .trim()
      .split('\n');
    const rows = change(lines.slice(1).map((line) => line.split(',').slice(0, 3)));
    const path = join(scratch, 'altered.csv');
    writeFileSync(path, `user,item,rating\n${rows.join('\n')}\n`);
    return path;
  };
}

const distinct = (rows: string[][], column: number) => [...new Set(rows.map((row) => row[column]))];
const stars = (i: number) => String(1 + (i % 5));

export const workloads: readonly Workload[] = [
  {
    name: 'Digital Music',
    path: () => realSet('amazon-digital-music/ratings.csv'),
    k: 350,
    suitsSurprise: true,
  },
  { name: 'MovieLens 1M', path: () => realSet('ml-1m/ratings.tsv.gz'), k: 300 },
  {
    name: 'Book-Crossing',
    path: () => realSet('book-crossing/ratings.tsv.gz'),
    k: 1000,
    flags: ['--min-user-ratings', '5', '--rescale', '1..5'],
  },
  { name: 'Epinions', path: epinions, k: 1250, variants: otherSettings(1250) },
  { name: 'Epinions by item', path: epinions, k: 1250, flags: ['--basis', 'item'], isLong: true },
  {
    name: 'Video Games shape',
    path: videoGames,
    k: 1000,
    variants: { ...otherSettings(1000), ...wholeGrid },
  },
  { name: 'Video Games shape by item', path: videoGames, k: 1000, flags: ['--basis', 'item'] },
  {
    name: 'Toys shape',
    path: () => syntheticFile('amazon-toys'),
    k: 1500,
    variants: wholeGrid,
    isLong: true,
  },
  {
    name: 'Unusual: Industrial shape, an item that half rated',
    path: altered('amazon-industrial', (rows) => [
      ...rows,
      ...distinct(rows, 0).flatMap((user, i) => (i % 2 ? [[user, 'hit', stars(i)]] : [])),
    ]),
    k: 750,
    isLong: true,
  },
  {
    name: 'Unusual: Epinions shape, a user with 50,000 ratings',
    path: altered('epinions', (rows) => [
      ...rows,
      ...distinct(rows, 1)
        .slice(0, 50_000)
        .map((item, i) => ['robot', item, stars(i)]),
    ]),
    k: 1250,
    isLong: true,
  },
  {
    name: 'Unusual: Yahoo Movies shape, ratings with decimals',
    path: altered('yahoo-movies', (rows) =>
      rows.map(([user, item, rating], i) => [user, item, (+rating + (i % 97) / 100).toFixed(2)]),
    ),
    k: 300,
    isLong: true,
  },
];
