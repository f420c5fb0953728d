import { reaching } from '@sparsecf/sparse';
import { MOST_CANDIDATES, type Shortlist } from '../shortlist.ts';
import type { Sources } from '../sources.ts';
import { basics } from './basics.ts';
import { dates } from './dates.ts';
import type { FeatureGroup } from './group.ts';
import { itemTraits } from './item-traits.ts';
import { lowRank } from './low-rank.ts';
import { order } from './order.ts';
import { ownLinks } from './own-links.ts';
import { ratings } from './ratings.ts';
import { similarItems } from './similar-items.ts';
import { similarUsers } from './similar-users.ts';

const GROUPS = {
  basics,
  similarItems,
  similarUsers,
  ownLinks,
  itemTraits,
  lowRank,
  ratings,
  order,
  dates,
};

export type GroupName = keyof typeof GROUPS;
export const GROUP_NAMES = Object.keys(GROUPS) as GroupName[];

/** The full names of these groups' features. */
export function featuresIn(groups: readonly GroupName[]): string[] {
  return groups.flatMap((group) => GROUPS[group].names.map((name) => `${group}.${name}`));
}

/** Works out the features of a shortlist's candidates, for learning and for lists alike. */
export class Describer {
  readonly #sources: Sources;
  readonly #groups: { group: FeatureGroup; columns: Record<string, Float64Array> }[] = [];
  readonly #wanted: Float64Array[];
  #slots = new Int32Array(0);

  constructor(sources: Sources, features: readonly string[]) {
    const all = new Map<string, Float64Array>();
    for (const [prefix, group] of Object.entries<FeatureGroup>(GROUPS)) {
      if (!group.names.some((name) => features.includes(`${prefix}.${name}`))) continue;
      const columns = group.names.map((name) => [name, new Float64Array(MOST_CANDIDATES)] as const);
      for (const [name, column] of columns) all.set(`${prefix}.${name}`, column);
      this.#groups.push({ group, columns: Object.fromEntries(columns) });
    }
    this.#sources = sources;
    this.#wanted = features.map((name) => all.get(name) as Float64Array);
  }

  /** Writes the features of the candidates at these `places`, one candidate after another. */
  describe(shortlist: Shortlist, places: Int32Array, into: Float32Array): void {
    const sources = this.#sources;
    const items = places.map((place) => shortlist.candidates[place]);
    this.#slots = reaching(this.#slots, sources.rows.matrix.byItem.ends.length);
    const slots = this.#slots;
    for (const item of shortlist.history.items) slots[item] = -1;
    for (let i = 0; i < items.length; i++) slots[items[i]] = i + 1;
    const scene = { ...shortlist, sources, items, places, slots };
    for (const { group, columns } of this.#groups) {
      for (const name of group.names) columns[name].fill(0, 0, items.length);
      group.describe(columns, scene);
    }
    for (const item of shortlist.history.items) slots[item] = 0;
    for (const item of items) slots[item] = 0;

    const width = this.#wanted.length;
    for (let feature = 0; feature < width; feature++) {
      const column = this.#wanted[feature];
      for (let i = 0; i < items.length; i++) into[i * width + feature] = column[i];
    }
  }
}
