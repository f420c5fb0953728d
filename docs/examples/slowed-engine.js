// The parallel engine on one thread, doing part of every shard twice. Its results and counted work
// stay the same, so only timing can tell. Raise the share to see what `regress` catches.
import { parallelEngine } from 'sparsecf';

const REPEATED_SHARE = 0;

/** @type {import('sparsecf').Engine} */
export const slowedEngine = {
  name: 'slowed',
  open(study, registry) {
    const session = parallelEngine().open(study, registry);
    return {
      async predict(shard, settings) {
        const users = shard.basis === 'user' ? study.ratings.users : study.ratings.items;
        const to = shard.from + Math.round(REPEATED_SHARE * (shard.to - shard.from));
        const testRows = shard.testRows.filter((row) => users[row] < to);
        await session.predict({ ...shard, to, testRows }, settings);
        return session.predict(shard, settings);
      },
    };
  },
};
