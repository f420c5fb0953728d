import {
  type Basis,
  type Engine,
  type EngineSession,
  emptied,
  type GridOptions,
  orient,
  planShards,
  type Registry,
  type Setting,
  type Shard,
} from '@sparsecf/core';
import { type Example, type ExampleStudy, studyOfExample } from './example.ts';

/** The engine under test, and what it is tested with. */
export interface Contestants {
  readonly engine: Engine;
  readonly reference: Engine;
  readonly registry: Registry;
  /** Keeps the settings to one component, as `{ similarity: 'dice' }` does. */
  readonly only?: GridOptions;
}

/** One example on one basis, with the settings that the engine under test supports. */
export interface Trial {
  readonly study: ExampleStudy;
  readonly settings: readonly Setting[];
  /** For each fold an empty one and two halves, so that an engine must respect a shard's range. */
  readonly shards: readonly Shard[];
  readonly session: EngineSession;
  readonly reference: EngineSession;
}

export function trialsOf(
  { engine, reference, registry }: Contestants,
  example: Example,
  settings: readonly Setting[],
): Trial[] {
  const study = studyOfExample(example);
  const supported = settings.filter((setting) => !engine.unsupported?.(setting));
  const sessions = {
    session: engine.open(study, registry),
    reference: reference.open(study, registry),
  };
  return [...new Set<Basis>(supported.map(({ basis }) => basis))].map((basis) => ({
    study,
    settings: supported.filter((setting) => setting.basis === basis),
    shards: planShards(study, basis).flatMap((shard) => [
      emptied(shard),
      ...halvesOf(study, shard),
    ]),
    ...sessions,
  }));
}

function halvesOf(study: ExampleStudy, shard: Shard): Shard[] {
  const { users } = orient(study.ratings, shard.basis);
  const middle = (shard.from + shard.to) >> 1;
  return [
    { ...shard, to: middle, testRows: shard.testRows.filter((row) => users[row] < middle) },
    { ...shard, from: middle, testRows: shard.testRows.filter((row) => users[row] >= middle) },
  ].filter(({ from, to }) => from < to);
}
