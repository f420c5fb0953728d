import { isGuestId } from '@sparsecf/core';
import { type Bind, bindPlainly } from '@sparsecf/sparse';
import type { Part } from '../../file/part.ts';
import type { Store } from '../../store/store.ts';
import { featuresIn } from './features/describer.ts';
import { priorNetwork } from './network.ts';
import { Reranker } from './reranker.ts';
import { learningIn, rerankerPart } from './saving.ts';

/** Without a part, as from a file of format 1, the reranker has learned nothing and has its prior weights. */
export function openReranker(
  store: Store,
  part: Part = untunedPart(store),
  bind: Bind = bindPlainly,
): Reranker {
  const { matrix, popularity, user, item } = store;
  const rows = {
    matrix,
    popularity,
    bind,
    firstTimeOf: (rater: number, own: number) =>
      isGuestId(user.ids.textOf(rater)) ? -Infinity : store.pastOf(rater, own).first,
    userPrecedes: user.ids.precedes,
    itemPrecedes: item.ids.precedes,
  };
  return new Reranker(rows, learningIn(part, { users: user.ids.count, hasTimes: !!matrix.times }));
}

function untunedPart({ size, user }: Store): Part {
  const features = featuresIn(['similarItems', 'similarUsers', 'ownLinks', 'ratings']);
  const rowsPerUser = size / user.ids.count || 1;
  const recipe = { features, rowsPerUser, horizon: null, vectors: null };
  return rerankerPart({ recipe, network: priorNetwork(features) });
}
