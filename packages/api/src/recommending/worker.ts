// The entry of the threads that fit a model, or predict or make lists with one.
import type { Scale } from '@sparsecf/core';
import { bindFor } from '@sparsecf/engine-parallel';
import { loadPlugins } from '@sparsecf/plugins';
import { fitTasks } from '@sparsecf/recommender';
import {
  decodeModel,
  Ids,
  type Matrix,
  type Model,
  modelOf,
  type Pairs,
  type Part,
  predictorOf,
  type Share,
  Store,
} from '@sparsecf/serve';
import type { ListsTask } from './many-lists.ts';

/** A newly opened model, and one thread's share of some pairs. */
export interface VotesTask {
  readonly matrix: Matrix;
  readonly scale: Scale;
  readonly threshold: number;
  readonly part: Part;
  readonly plugins?: readonly string[];
  /** The users' and the items', if a plug-in needs them. */
  readonly ids?: readonly (readonly string[])[];
  readonly pairs: Pairs;
  readonly share: Share;
  readonly sums: Float64Array;
}

async function addVotes({ matrix, part, plugins, ids, pairs, share, sums, ...rules }: VotesTask) {
  const [user, item] = [matrix.byUser, matrix.byItem].map(({ ends }, side) =>
    ids ? Ids.of(ids[side]) : Ids.unnamed(ends.length),
  );
  const { registry } = await loadPlugins(plugins);
  predictorOf(new Store(matrix, { user, item }, rules), part, registry).addVotes(
    pairs,
    sums,
    share,
  );
}

/** A thread serves one model, and keeps what it has worked out for it. */
let opened: Promise<Model> | undefined;

async function open({ bytes, plugins }: ListsTask): Promise<Model> {
  const [{ store, lists, own }, { registry }] = await Promise.all([
    decodeModel(bytes),
    loadPlugins(plugins),
  ]);
  return modelOf(store, { lists, own }, registry, bindFor(store.size));
}

async function recommend(task: ListsTask) {
  opened ??= open(task);
  const model = await opened;
  return task.users.map((user) => model.recommend(user, task.options));
}

const tasks: Record<string, (task: never) => unknown> = { ...fitTasks, addVotes, recommend };

export default tasks;
