import { InputError } from '@sparsecf/core';
import { printable } from '@sparsecf/data';
import type { SweepResult } from '@sparsecf/experiment';
import type { Comparison } from '../comparison.ts';
import { parseDocument, readJson } from '../json-file.ts';
import type { HistoryEntry } from '../regressing/history.ts';
import type { Reproduction } from '../reproducing/rows.ts';

/** What `sweep`, `compare` and `reproduce` give, or the lines of `regress --history`. */
export type Reportable = SweepResult | Comparison | Reproduction | readonly HistoryEntry[];

/** A history has an entry on each line, and each line starts as `historyLine` starts it. */
function parseSaved(text: string): unknown {
  if (!text.startsWith('{"formatVersion":1,"date"')) return JSON.parse(text);
  return text.split('\n').flatMap((line) => (line.trim() === '' ? [] : JSON.parse(line)));
}

/** Checks a result, or reads one from a file. Its fields tell which kind it is. */
export async function readReportable(source: string | Reportable): Promise<Reportable> {
  const name = typeof source === 'string' ? source : 'the result';
  const saved = Object(typeof source === 'string' ? await readJson(source, parseSaved) : source);
  const schemas = await import('./schemas.ts');
  if ('results' in saved) return parseDocument(schemas.sweepSchema, saved, name);
  if ('datasets' in saved) return parseDocument(schemas.comparisonSchema, saved, name);
  if ('rows' in saved) return parseDocument(schemas.reproductionSchema, saved, name);
  if (Object(saved[0]).runs) return parseDocument(schemas.historySchema, saved, name);
  throw new InputError(
    `${printable(name)} is no result of sweep, compare or reproduce, and no history of regress`,
  );
}
