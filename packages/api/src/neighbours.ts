import { type Basis, InputError, type K, type Scope } from '@sparsecf/core';
import { printable, type RatingSource } from '@sparsecf/data';
import { studyOf } from '@sparsecf/experiment';
import { type ListedNeighbour, neighbourTable } from '@sparsecf/report';
import { planOf, type SweepOptions } from './plan.ts';

export interface NeighboursOptions extends SweepOptions {
  /** Whose neighbours to list. On the item basis it is optional: only items that they rated. */
  readonly user?: string | number | bigint;
  /** Only those who rated this item. On the item basis, the item whose neighbours to list. */
  readonly item?: string | number | bigint;
  /** Default: `sigmoid-cosine`. */
  readonly similarity?: string;
  readonly selector?: string;
  /** Default: `raters`, so that the list is the first K among the item's raters. */
  readonly scope?: Scope;
  readonly basis?: Basis;
  /** Default: `all`. */
  readonly k?: K;
}

/**
 * A user's neighbours, best first. All the ratings count as training ratings, unless the options
 * name a split: then those of its first fold do.
 */
export async function neighbours(
  source: RatingSource,
  { user, item, task, power, popularity, ...options }: NeighboursOptions,
): Promise<ListedNeighbour[]> {
  const plan = await planOf({
    ...options,
    similarity: options.similarity ?? 'sigmoid-cosine',
    scope: options.scope ?? 'raters',
    formula: options.formula ?? 'mean-centered',
    k: options.k ?? 'all',
  });
  const [setting, ...others] = plan.settingsFor('rating');
  if (others.length > 0) throw new InputError('neighbours takes one setting, not lists of values');
  const given = { user, item };
  const [subject, filter] = setting.basis === 'user' ? ROLES : ROLES.toReversed();
  if (given[subject] === undefined) throw new InputError(`--${subject} is missing`);

  const dataset = await plan.load(source);
  const ids = { user: dataset.table.userIds, item: dataset.table.itemIds };
  function numberOf(role: Basis): number {
    if (Array.isArray(given[role])) throw new InputError(`--${role} takes one id`);
    const id = String(given[role]).trim();
    const number = ids[role].indexOf(id);
    if (number >= 0) return number;
    throw new InputError(
      `--${role} "${printable(id)}": no such ${role} in ${dataset.summary.name}`,
    );
  }

  const isSplit =
    (options.split ?? options.folds) !== undefined || plan.study.split.name === 'date';
  const split = isSplit ? plan.study.split : ({ name: 'given', folds: 1, seed: 0 } as const);
  const session = plan.engine.open(studyOf(dataset, { ...plan.study, split }), plan.registry);
  if (!session.neighbours) {
    throw new InputError(`the ${plan.engine.name} engine can't list neighbours`);
  }
  const found = session.neighbours({
    fold: 0,
    setting,
    user: numberOf(subject),
    item: given[filter] === undefined ? undefined : numberOf(filter),
  });
  return found.map(({ user, ...figures }) => ({ id: ids[subject][user], ...figures }));
}

const ROLES: readonly Basis[] = ['user', 'item'];

/** The table that the command prints. */
export function formatNeighbours(list: readonly ListedNeighbour[]): string {
  return neighbourTable(list.map((neighbour) => ({ ...neighbour, id: printable(neighbour.id) })));
}
