import type { Setting } from '@sparsecf/core';
import { printable } from '@sparsecf/data';
import { z } from 'zod';
import { FIGURE_NAMES } from '../changes.ts';
import { type Comparison, MAX_REPEATS } from '../comparison.ts';
import { parseDocument, readJson } from '../json-file.ts';

/** As much of a comparison as a verdict needs, so that another program can write one too. */
function savedSchema() {
  const text = z.string().transform(printable);
  const samples = z.array(z.number().positive()).max(MAX_REPEATS);
  const setting: z.ZodType<Setting> = z.object({
    similarity: text,
    selector: text,
    scope: z.enum(['global', 'raters']),
    basis: z.enum(['user', 'item']),
    formula: text,
    k: z.union([z.number(), z.literal('all')]),
  });
  const figures = Object.fromEntries(FIGURE_NAMES.map((name) => [name, z.number().nullable()]));
  const run = z
    .object({
      dataset: text,
      engine: text,
      status: text,
      reason: text.optional(),
      work: z.number().nonnegative(),
      results: z.array(
        z.object({
          setting,
          ...(figures as Record<(typeof FIGURE_NAMES)[number], z.ZodNullable<z.ZodNumber>>),
        }),
      ),
      seconds: samples,
      peakMemoryBytes: samples,
    })
    .refine(
      ({ status, results, seconds, peakMemoryBytes }) =>
        status !== 'ok' || [results, seconds, peakMemoryBytes].every(({ length }) => length > 0),
      'a run that is ok needs results, seconds and peakMemoryBytes',
    );
  return z.object({
    formatVersion: z.literal(1, 'this version of sparsecf reads only format 1').optional(),
    runs: z.array(run, 'expected the runs that compare saves').min(1, 'there are no runs'),
    machine: z.record(z.string(), z.unknown()),
    threads: z.number().nullish(),
    datasets: z
      .array(z.object({ name: text, checksum: z.string(), split: z.unknown() }))
      .default([]),
  });
}

export type Saved = z.output<ReturnType<typeof savedSchema>>;
export type SavedRun = Saved['runs'][number];

export async function readComparison(source: string | Comparison): Promise<Saved> {
  return typeof source === 'string'
    ? parseDocument(savedSchema(), await readJson(source), source)
    : parseDocument(savedSchema(), source, 'the comparison');
}
