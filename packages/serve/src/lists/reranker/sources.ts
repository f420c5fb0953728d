import type { Change } from '../../store/store.ts';
import { Links } from './links.ts';
import type { ListData } from './list-data.ts';
import { byLength, Memo, tabled } from './memo.ts';
import { type FirstStage, shapeOf } from './shape.ts';
import { type Traits, traitsOf } from './traits.ts';
import { Trends } from './trends.ts';
import { ItemVectors, type UserVectors } from './vectors.ts';

/** What a fit settles before it learns any weight. */
export interface Recipe {
  /** The features, each as `group.name`. */
  readonly features: readonly string[];
  readonly rowsPerUser: number;
  /**
   * For `order` without `dates`: the latest time at the fit. A row that is added without a time gets it, so
   * rows of that time say nothing of what follows what. Otherwise new items would seem to follow everything.
   */
  readonly lastTime?: number;
  /** For the `dates` group: how far the model learned to look ahead, in the unit of the times. */
  readonly horizon: number | null;
  /** For the `lowRank` group. */
  readonly vectors: UserVectors | null;
}

export const usesGroup = ({ features }: Pick<Recipe, 'features'>, group: string) =>
  features.some((name) => name.startsWith(`${group}.`));

const sizeWeight = tabled((items) => (items + 1) ** -0.5);

/** All that is derived from the rows for any user's list. It is the same as if made anew after each change. */
export class Sources {
  readonly rows: ListData;
  readonly isOrdered: boolean;
  readonly links: Links;
  readonly traits: Memo<Traits>;
  readonly trends: Trends | undefined;
  readonly vectors: ItemVectors | undefined;
  readonly shape: FirstStage;
  readonly #popularWeight: (raters: number) => number;
  #userFactors: Float64Array | undefined;
  #itemFactors: Float64Array | undefined;

  constructor(rows: ListData, recipe: Recipe) {
    this.rows = rows;
    this.isOrdered = usesGroup(recipe, 'order');
    this.shape = shapeOf(recipe.rowsPerUser);
    this.#popularWeight = tabled((raters) => (raters + 1) ** -this.shape.penalty);
    this.links = new Links(rows, this.shape, recipe.lastTime ?? Infinity);
    this.traits = new Memo((item) => traitsOf(rows, this.links, item, this.isOrdered));
    this.trends = recipe.horizon ? new Trends(rows, recipe.horizon) : undefined;
    this.vectors = recipe.vectors ? new ItemVectors(rows, recipe.vectors) : undefined;
  }

  /** What each user's similarity is multiplied by. */
  get userFactors(): Float64Array {
    this.#userFactors ??= byLength(this.rows.matrix.byUser, (items) =>
      items > this.shape.longestUser ? 0 : sizeWeight(items),
    );
    return this.#userFactors;
  }

  /** What each item's votes are multiplied by: by its popularity, and less if it is disliked or no longer bought. */
  get itemFactors(): Float64Array {
    const { likes } = this.rows.popularity;
    this.#itemFactors ??= byLength(this.rows.matrix.byItem, (raters, item) => {
      if (raters === 0) return 0;
      const lately = this.trends ? (this.trends.of(item, 'medium') + 0.1) / (likes[item] + 1) : 1;
      return (
        this.#popularWeight(raters) * ((likes[item] + 0.1) / (raters + 0.1)) * Math.sqrt(lately)
      );
    });
    return this.#itemFactors;
  }

  changed(change: Change): void {
    this.traits.drop(this.links.changed(change));
    this.trends?.changed(change.items);
    this.vectors?.shelf.drop(change.items);
    this.#userFactors = undefined;
    this.#itemFactors = undefined;
  }
}
