import { type Example, type ExampleRating, isTestable } from './example.ts';
import type { Mismatch } from './mismatch.ts';
import { type Contestants, findMismatch, type Probe } from './trial.ts';

/** Up to this many ratings, every single one is tried. */
const FEW_RATINGS = 60;
/** With more, a size of piece is given up after this many in a row that are needed. */
const PATIENCE = 4;
/** These bound the time: in tries, and in the ratings of all tries together. */
const MAX_TRIES = { engine: 1000, command: 60 };
const MAX_RATINGS = 150_000;

/** Whole users and items go first, since that takes far fewer tries. */
const UNITS: ((row: ExampleRating) => string)[] = [
  ({ user }) => user,
  ({ item }) => item,
  ({ user, item }) => `${user} ${item}`,
];

/** Drops pieces of the ratings, in halving sizes, for as long as there is still a mismatch. */
export async function shrink(
  contestants: Contestants,
  probe: Probe,
  found: Mismatch,
): Promise<Mismatch> {
  const { setting } = found;
  let smallest = found;
  let triesLeft = MAX_TRIES[contestants.isCommand ? 'command' : 'engine'];
  let ratingsLeft = MAX_RATINGS;

  async function stillFails(example: Example): Promise<boolean> {
    if (!setting || !isTestable(example) || triesLeft-- <= 0 || ratingsLeft <= 0) return false;
    ratingsLeft -= example.length;
    const mismatch = await findMismatch(contestants, probe, example, [setting]);
    smallest = mismatch ?? smallest;
    return mismatch !== undefined;
  }

  async function dropPieces(unitOf: (typeof UNITS)[number]): Promise<void> {
    const units = [...new Set(smallest.example.map(unitOf))];
    for (let size = units.length >> 1; size > 0; size >>= 1) {
      for (let from = 0, needed = 0; from < units.length;) {
        if (needed >= PATIENCE && smallest.example.length > FEW_RATINGS) break;
        const piece = new Set(units.slice(from, from + size));
        if (await stillFails(smallest.example.filter((row) => !piece.has(unitOf(row))))) {
          units.splice(from, size);
          needed = 0;
        } else {
          from += size;
          needed++;
        }
      }
    }
  }

  for (let before = Infinity; smallest.example.length < before;) {
    before = smallest.example.length;
    for (const unitOf of UNITS) await dropPieces(unitOf);
  }
  return smallest;
}
