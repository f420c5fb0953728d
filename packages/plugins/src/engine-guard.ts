// The evaluator trusts an engine's answers. This wrapper checks those of a plug-in's.
import {
  type AnySetting,
  type Engine,
  type ListQuery,
  type Predictions,
  type Registry,
  type TopN,
  taskNameOf,
} from '@sparsecf/core';
import { fault, faultOf, guard } from './guards.ts';

export function guardEngine(engine: Engine, registry: Registry): Engine {
  const who = `the engine ${engine.name}`;
  const open = guard(
    who,
    engine.open.bind(engine),
    (session) =>
      [session?.predict, session?.rank].every((call) => typeof call !== 'function') &&
      'must give { predict } or { rank } from open',
  );
  const declines = guard(
    who,
    (setting: AnySetting) => engine.unsupported?.(setting),
    () => false,
  );

  /** The engine's answer for each of `count` settings, unless one has a fault. */
  async function checked<Answer extends { settings: readonly { neighbours: number }[] }>(
    ask: () => Answer | Promise<Answer> | undefined,
    count: number,
    faultIn: (one: Partial<Answer['settings'][number]>) => string | undefined,
  ): Promise<Answer> {
    const answer = await settled(who, ask);
    for (let s = 0; s < count; s++) {
      const one = answer?.settings?.[s] ?? {};
      const isCounted = Number.isFinite(Object(one).neighbours);
      const complaint = faultIn(one) ?? (!isCounted && 'a count of neighbours');
      if (complaint) throw fault(`${who} must give, for each setting, ${complaint}`);
    }
    return answer as Answer;
  }

  return {
    name: engine.name,
    supports: 'all',
    unsupported(setting) {
      const feature = featuresOf(setting, registry).find(
        (needed) => engine.supports !== 'all' && !engine.supports?.includes(needed),
      );
      return feature ? `it has not opted in to ${feature} with supports` : declines(setting);
    },
    open(study, components) {
      const session = open(study, components);
      return {
        tally: session.tally?.bind(session),
        neighbours: session.neighbours?.bind(session),
        close: session.close?.bind(session),
        predict: (shard, settings) =>
          checked(
            () => session.predict(shard, settings),
            settings.length,
            (one) => faultInPredictions(one, shard.testRows.length),
          ),
        rank: (query, settings) =>
          checked(
            () => session.rank?.(query, settings),
            settings.length,
            (one) => faultInLists(one, query, study.ratings.itemCount),
          ),
      };
    },
  };
}

/** What an engine must opt in to before it is given this setting. */
function featuresOf(
  setting: AnySetting,
  { similarities, selectors, formulas }: Registry,
): string[] {
  const named = [setting.similarity, setting.selector, setting.formula].map(
    (text) => text?.split(':')[0],
  );
  const components = [...similarities, ...selectors, ...formulas]
    .filter(({ name, optIn }) => optIn && named.includes(name))
    .map(({ name }) => name);
  return taskNameOf(setting) === 'ranking' ? ['ranking', ...components] : components;
}

/** Node ends a program that has nothing left to wait for, and would say nothing of why. */
async function settled<Value>(who: string, ask: () => Value | Promise<Value>): Promise<Value> {
  const { promise: idle, reject } = Promise.withResolvers<never>();
  const onIdle = () => reject(fault(`${who} gave a promise that never settles`));
  process.once('beforeExit', onIdle);
  try {
    return await Promise.race([ask(), idle]);
  } catch (error) {
    throw faultOf(who, error);
  } finally {
    process.off('beforeExit', onIdle);
  }
}

function faultInPredictions({ ratings }: Partial<Predictions>, testCount: number) {
  if (ratings?.length !== testCount) return 'one rating per test row and a count of neighbours';
  const wrong = Array.from(ratings).findIndex((one) => !Number.isFinite(one) && !Number.isNaN(one));
  return wrong < 0
    ? undefined
    : `finite predictions, or NaN where nobody votes, and not ${ratings[wrong]}`;
}

function faultInLists({ items }: Partial<TopN>, { users, top }: ListQuery, itemCount: number) {
  if (items?.length !== users.length * top) return 'items with top places for each user';
  for (let from = 0; from < items.length; from += top) {
    const places = Array.from(items.slice(from, from + top));
    const listed = places.filter((item) => item !== -1);
    if (places.slice(0, listed.length).includes(-1)) return 'lists that have −1 only at the end';
    const wrong = listed.findIndex(
      (item) => !Number.isInteger(item) || item < 0 || item >= itemCount,
    );
    if (wrong >= 0) return `the numbers of items, and not ${listed[wrong]}`;
    if (new Set(listed).size < listed.length) return 'lists that hold no item twice';
  }
  return undefined;
}
