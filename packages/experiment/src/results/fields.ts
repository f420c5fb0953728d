// The fields that saved results share. Text loses its control characters as it is read back.
import {
  type DatasetSummary,
  LIST_METRICS,
  type ListMetrics,
  type Metric,
  type Metrics,
  RATING_METRICS,
  type RankingSetting,
  type Setting,
} from '@sparsecf/core';
import { printable } from '@sparsecf/data';
import * as z from 'zod';
import type { SplitRecord } from '../study-plan.ts';

/** Any other metric may be newer than a saved result, which then lacks it. */
const ALWAYS_SAVED = ['coverage', 'mae', 'maeAll', 'ndcg', 'neighbours', 'recall'];

/** Fields of one kind. */
export function all<const Name extends string, Schema>(schema: Schema, ...names: Name[]) {
  return Object.fromEntries(names.map((name) => [name, schema])) as Record<Name, Schema>;
}

/** Made on demand, so that a plain sweep doesn't pay for them at start-up. */
export function resultFields() {
  const text = z.string().transform(printable);
  const number = z.number();
  const maybe = number.nullable();
  const interval = z.tuple([number, number]).nullable();

  function metricsOf<Values>(table: Record<string, Metric>) {
    const fields = Object.keys(table).map((name) => [
      name,
      ALWAYS_SAVED.includes(name) ? maybe : maybe.optional(),
    ]);
    return Object.fromEntries(fields) as { [Name in keyof Values]: z.ZodType<Values[Name]> };
  }

  const k = z.union([number, z.literal('all')]);
  const search = { ...all(text, 'similarity', 'selector'), basis: z.enum(['user', 'item']) };
  const ratingFamily = { ...search, scope: z.enum(['global', 'raters']), formula: text };
  const listMetrics = metricsOf<ListMetrics>(LIST_METRICS);
  const settingOf = <Shape extends z.ZodRawShape>(shape: Shape) =>
    z.object(shape).catchall(z.union([text, number]));

  return {
    text,
    number,
    maybe,
    interval,
    k,
    listMetrics,
    estimated: z.object({ value: number, interval }),
    /** Changes only when a reader of older results would need to know. */
    formatVersion: z.literal(1, 'this version of sparsecf reads only format 1'),
    machine: z.object({
      ...all(text, 'cpu', 'platform', 'node'),
      ...all(number, 'cores', 'memoryBytes'),
    }),
    dataset: z.object({
      ...all(text, 'name', 'checksum'),
      ...all(number, 'users', 'items', 'ratings', 'duplicates', 'density', 'meanRating'),
      synthetic: z.boolean(),
      implicit: z.literal(true).optional(),
      densityClass: z.enum(['dense', 'sparse', 'very-sparse', 'extremely-sparse']),
      scale: z.object(all(number, 'min', 'max')),
    }) satisfies z.ZodType<DatasetSummary>,
    split: z
      .object({ name: text, ...all(number, 'folds', 'seed') })
      .catchall(z.union([text, number])) as z.ZodType as z.ZodType<SplitRecord>,
    rating: {
      family: settingOf(ratingFamily) as z.ZodType<Omit<Setting, 'k'>>,
      setting: settingOf({ ...ratingFamily, k }) as z.ZodType<Setting>,
      metrics: metricsOf<Metrics>(RATING_METRICS),
    },
    ranking: {
      setting: settingOf({
        ...search,
        k,
        ...all(number, 'power', 'popularity'),
      }) as z.ZodType<RankingSetting>,
      metrics: {
        ...all(number, 'users', 'neighbours'),
        lists: z.array(z.object({ top: number, ...listMetrics })).min(1),
      },
    },
  };
}
